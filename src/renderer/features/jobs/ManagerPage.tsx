import { Alert, Button, Group, Stack } from '@mantine/core';
import { BriefcaseBusiness, CircleX, Hourglass, Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate, useSearchParams } from 'react-router';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { readAgain } from '#renderer/domain/hub/readings.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { FindableCandidates } from './Candidates.tsx';
import { CompanyForm } from './CompanyForm.tsx';
import { OfferGrid } from './OfferGrid.tsx';
import {
  JobPostsDocument,
  MyJobCompanyDocument,
  type JobCompanyDetailsFragment,
} from './operations.generated.ts';
import { SectionTabs } from './SectionTabs.tsx';

const VISIBLE = { all: null, posted: true, drafted: false } as const;
const TABS = ['all', 'posted', 'drafted', 'candidates', 'company'] as const;

function Posts({ list }: { list: keyof typeof VISIBLE }): ReactNode {
  const { t } = useTranslation();
  return (
    <PagedList
      query={JobPostsDocument}
      variables={{ visible: VISIBLE[list] }}
      empty={<Empty icon={BriefcaseBusiness} text={t(`placement.manager.none.${list}`)} />}
    >
      {(offers) => <OfferGrid managed offers={offers} />}
    </PagedList>
  );
}

function Recruiting({ company }: { company: JobCompanyDetailsFragment }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [params] = useSearchParams();
  const tab =
    TABS.find((name) => name === (params.get('view') ?? pathname.split('/').at(-1))) ?? 'all';
  // Approved since the app was opened: the menu does not know yet.
  const knowsRole = useViewer().roles.includes('company-manager');
  useEffect(() => {
    if (!knowsRole) void readAgain();
  }, [knowsRole]);
  return (
    <Page title={company.companyName} text={t('placement.manager.text')} width={1000}>
      <Group gap="xs" mb="md">
        <Button component={Link} to="/jobs/manager/add" leftSection={<Plus size={16} />}>
          {t('placement.manager.add')}
        </Button>
        <ExportMenu table="applicants" label={t('placement.manager.export')} />
      </Group>
      <SectionTabs
        names={TABS}
        value={tab}
        labelOf={(name) => t(`placement.manager.${name}`)}
        onChange={(name) =>
          void navigate(`/jobs/manager${name in VISIBLE ? '/' : '?view='}${name}`, {
            replace: true,
          })
        }
      >
        {tab === 'company' && <CompanyForm company={company} />}
        {tab === 'candidates' && <FindableCandidates />}
        {tab !== 'company' && tab !== 'candidates' && <Posts list={tab} />}
      </SectionTabs>
    </Page>
  );
}

function Request({ company }: { company: JobCompanyDetailsFragment | null }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('placement.request.title')} text={t('placement.request.text')} width={640}>
      <Stack>
        {company?.status === 'pending' && (
          <Alert icon={<Hourglass />} title={t('placement.request.pending')}>
            {t('placement.request.pendingText')}
          </Alert>
        )}
        {company?.status === 'rejected' && (
          <Alert color="red" icon={<CircleX />} title={t('placement.request.rejected')}>
            {company.rejectionReason}
          </Alert>
        )}
        {company?.status === 'approved' && (
          <Alert color="yellow">{t('placement.request.paused')}</Alert>
        )}
        <CompanyForm company={company} />
      </Stack>
    </Page>
  );
}

export default function ManagerPage(): ReactNode {
  const { data, ...read } = useRead(MyJobCompanyDocument, {});
  if (!data) return <Waiting {...read} />;
  const company = data.myJobCompany;
  return company?.canPost ? <Recruiting company={company} /> : <Request company={company} />;
}
