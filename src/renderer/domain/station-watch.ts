import { SECOND } from '#shared/time.ts';
import { useRead, type Read } from './hub/use-read.ts';
import {
  CheckpointPlanDocument,
  StationWatchDocument,
  type CheckpointPlanQuery,
  type StationWatchQuery,
} from './stations.generated.ts';

type StationWatch = StationWatchQuery['stationWatch'];
export type WatchedStation = StationWatch['stations'][number];
export type CheckpointPlan = CheckpointPlanQuery['checkpointPlan'];

export const useStationWatch = (): Read<StationWatchQuery> =>
  useRead(StationWatchDocument, {}, { poll: 3 * SECOND });

export const useCheckpointPlan = (): Read<CheckpointPlanQuery> =>
  useRead(CheckpointPlanDocument, {}, { poll: 10 * SECOND });
