import { Button, Group } from '@mantine/core';
import { Building2, FileUser, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { OfferGrid } from './OfferGrid.tsx';
import { OpenOffers } from './OpenOffers.tsx';
import { MyJobApplicationsDocument } from './operations.generated.ts';
import { SectionTabs } from './SectionTabs.tsx';

export default function OffersPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const recruits = useViewer().roles.includes('company-manager');
  const [params, setParams] = useSearchParams();
  const shown = params.get('view') === 'applied' ? 'applied' : 'open';
  return (
    <Page title={t('placement.offers.title')} text={t('placement.offers.text')} width={1000}>
      <Group gap="xs" mb="md">
        <Button
          component={Link}
          to="/user/job_placement"
          variant="default"
          leftSection={<FileUser size={16} />}
        >
          {t('placement.offers.myCv')}
        </Button>
        <Button
          component={Link}
          to="/jobs/manager"
          variant="default"
          leftSection={<Building2 size={16} />}
        >
          {t(recruits ? 'placement.manager.back' : 'placement.offers.hiring')}
        </Button>
      </Group>
      <SectionTabs
        names={['open', 'applied'] as const}
        value={shown}
        labelOf={(name) => t(`placement.offers.${name}`)}
        onChange={(view) => setParams({ view }, { replace: true })}
      >
        {shown === 'open' ? (
          <OpenOffers />
        ) : (
          <PagedList
            query={MyJobApplicationsDocument}
            variables={{ editionId }}
            empty={<Empty icon={Send} text={t('placement.offers.noneApplied')} />}
          >
            {(offers) => <OfferGrid offers={offers} />}
          </PagedList>
        )}
      </SectionTabs>
    </Page>
  );
}
