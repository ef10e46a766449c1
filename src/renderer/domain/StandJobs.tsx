import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useRead } from './hub/use-read.ts';
import { JobOffersDocument } from './jobs.generated.ts';
import { JobTile } from './JobTile.tsx';
import { PagedList } from './PagedList.tsx';

/** The open offers of the company that is linked to a stand. Nothing if there are none. */
export function StandJobs({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const variables = { filter: { standId } };
  const { data } = useRead(JobOffersDocument, variables, { paged: true });
  if (!data?.page.items.length) return null;
  return (
    <Panel title={t('placement.offers.atStand')}>
      <PagedList query={JobOffersDocument} variables={variables} empty={null}>
        {(offers) => (
          <Stack gap="xs">
            {offers.map((offer) => (
              <JobTile key={offer.id} offer={offer} />
            ))}
          </Stack>
        )}
      </PagedList>
    </Panel>
  );
}
