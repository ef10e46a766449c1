import { Alert, Anchor, Group, NativeSelect, Paper, SimpleGrid, Stack } from '@mantine/core';
import { Textarea, Title } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Building2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useModule } from '#renderer/domain/site.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { COMPANY_STATUSES, PLACEMENT_LIMITS } from '#shared/placement.ts';
import {
  ApproveJobCompanyDocument,
  JobCompaniesDocument,
  JobStandChoicesDocument,
  LinkJobCompanyDocument,
  RejectJobCompanyDocument,
  type JobCompanyDetailsFragment as Company,
} from './operations.generated.ts';
import { SectionTabs } from './SectionTabs.tsx';

function StandLink({ company }: { company: Company }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();

  const { data } = useRead(JobStandChoicesDocument, {});
  const link = useAction(async (chosen: string) => {
    await write(LinkJobCompanyDocument, { id: company.id, standId: Number(chosen) || null });
    notifications.show({ color: 'teal', message: t('placement.admin.linked') });
  });
  const stands = (data?.jobStandChoices ?? []).map(({ id, name }) => ({
    value: String(id),
    label: name,
  }));
  return (
    <NativeSelect
      maw={340}
      label={t('placement.admin.stand')}
      description={t('placement.admin.standHint')}
      data={[{ value: '', label: t('placement.admin.noStand') }, ...stands]}
      value={String(company.standId ?? '')}
      onChange={({ target }) => link.run(target.value)}
    />
  );
}

function Decisions({ company }: { company: Company }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [rejectionReason, setReason] = useState('');
  const { id, revision, status, companyName: name } = company;
  const refusal = status === 'approved' ? 'withdraw' : 'reject';

  return (
    <Group gap="xs">
      {!company.canPost && (
        <ConfirmButton
          variant={status === 'rejected' ? 'default' : 'filled'}
          label={t('placement.admin.approve')}
          question={t('placement.admin.approveQuestion', { name })}
          text={t('placement.admin.approveText')}
          onConfirm={() => write(ApproveJobCompanyDocument, { id, revision })}
        />
      )}
      {status !== 'rejected' && (
        <ConfirmButton
          destructive
          label={t(`placement.admin.${refusal}`)}
          question={t(`placement.admin.${refusal}Question`, { name })}
          text={t(`placement.admin.${refusal}Text`)}
          onConfirm={() => write(RejectJobCompanyDocument, { id, revision, rejectionReason })}
        >
          <Textarea
            data-autofocus
            autosize
            minRows={3}
            label={t('field.rejectionReason')}
            maxLength={PLACEMENT_LIMITS.reason}
            value={rejectionReason}
            onChange={({ target }) => setReason(target.value)}
          />
        </ConfirmButton>
      )}
    </Group>
  );
}

function CompanyCard({ company }: { company: Company }): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const hasExpo = useModule('EXPO');
  const isApproved = company.status === 'approved';
  return (
    <Paper component="article" aria-label={company.companyName} withBorder p="md">
      <Stack gap="sm">
        <Title order={2} size="h4" style={{ overflowWrap: 'anywhere' }}>
          {company.companyName}
        </Title>
        <SimpleGrid component="dl" cols={{ base: 1, xs: 3 }} spacing="xs" m={0}>
          {(['managerName', 'managerEmail', 'phoneNumber'] as const).map((name) => (
            <Fact key={name} label={t(`field.${name}`)}>
              {company[name]}
            </Fact>
          ))}
          <Fact label={t('placement.admin.requested')}>{dayOf(company.requestedAt)}</Fact>
          <Fact label={t('placement.admin.account')}>{company.accountEmail}</Fact>
          <Fact label={t('field.privacyUrl')}>
            <Anchor href={company.privacyUrl} target="_blank" rel="noreferrer" inherit>
              {company.privacyUrl}
            </Anchor>
          </Fact>
          {company.rejectionReason && (
            <Fact label={t('field.rejectionReason')}>{company.rejectionReason}</Fact>
          )}
        </SimpleGrid>
        {isApproved && !company.canPost && (
          <Alert color="yellow">{t('placement.admin.paused')}</Alert>
        )}
        {isApproved && hasExpo && <StandLink company={company} />}
        <Decisions company={company} />
      </Stack>
    </Paper>
  );
}

export default function CompaniesPage(): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const status = COMPANY_STATUSES.find((name) => name === params.get('view')) ?? 'pending';
  return (
    <Page title={t('app.menu.companies')} text={t('placement.admin.text')} width={860}>
      <SectionTabs
        names={['pending', 'approved', 'rejected'] as const}
        value={status}
        labelOf={(name) => t(`placement.admin.status.${name}`)}
        onChange={(view) => setParams({ view }, { replace: true })}
      >
        <PagedList
          query={JobCompaniesDocument}
          variables={{ status }}
          empty={<Empty icon={Building2} text={t(`placement.admin.none.${status}`)} />}
        >
          {(companies) => (
            <Stack gap="sm">
              {companies.map((company) => (
                <CompanyCard key={company.id} company={company} />
              ))}
            </Stack>
          )}
        </PagedList>
      </SectionTabs>
    </Page>
  );
}
