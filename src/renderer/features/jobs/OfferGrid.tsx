import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { JobOfferSummaryFragment } from '#renderer/domain/jobs.generated.ts';
import { JobTile } from '#renderer/domain/JobTile.tsx';
import { useVisited } from '#renderer/domain/visited.ts';

export function OfferGrid(props: {
  offers: JobOfferSummaryFragment[];
  managed?: boolean;
}): ReactNode {
  const { refFor } = useVisited('jobOffer');
  const { search } = useLocation();
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      {props.offers.map((offer) => (
        <div key={offer.id} ref={refFor(offer.id)} style={{ display: 'grid' }}>
          <JobTile offer={offer} managed={props.managed} search={search} />
        </div>
      ))}
    </SimpleGrid>
  );
}
