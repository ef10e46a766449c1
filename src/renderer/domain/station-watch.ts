import { useApolloClient } from '@apollo/client/react';
import { useCallback } from 'react';
import { usePolled, type Polled } from '#renderer/ui/use-polled.ts';
import { CheckpointPlanDocument, StationWatchDocument } from '#shared/generated/graphql.ts';
import type { CheckpointPlanQuery, StationWatchQuery } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';
import { ask } from './api.ts';
import { useSite } from './site.ts';

type StationWatch = StationWatchQuery['stationWatch'];
export type WatchedStation = StationWatch['stations'][number];
export type CheckpointPlan = CheckpointPlanQuery['checkpointPlan'];

export function useStationWatch(): Polled<StationWatch> {
  const client = useApolloClient();
  const { editionId } = useSite();
  const load = useCallback(
    async () => (await ask(client, StationWatchDocument, { editionId })).stationWatch,
    [client, editionId],
  );
  return usePolled(load, 3 * SECOND);
}

export function useCheckpointPlan(): Polled<CheckpointPlan> {
  const client = useApolloClient();
  const { editionId } = useSite();
  const load = useCallback(
    async () => (await ask(client, CheckpointPlanDocument, { editionId })).checkpointPlan,
    [client, editionId],
  );
  return usePolled(load, 10 * SECOND);
}
