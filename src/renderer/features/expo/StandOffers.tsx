import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSite } from '#renderer/domain/site.ts';
import { hasModule } from '#shared/site.ts';
import { BenefitsAtStand } from './benefits/BenefitsAtStand.tsx';
import { ShareDetails } from './leads/ShareDetails.tsx';
import { VoteInvitation } from './voting/VoteInvitation.tsx';

/** What a visitor can do at a stand. */
export function StandOffers({ standId }: { standId: number }): ReactNode {
  const { modules } = useSite();
  return (
    <Stack>
      <ShareDetails standId={standId} />
      {hasModule(modules, ['EXPO.benefit']) && <BenefitsAtStand standId={standId} />}
      {hasModule(modules, ['EXPO.competition', 'EXPO.rating']) && (
        <VoteInvitation standId={standId} />
      )}
    </Stack>
  );
}
