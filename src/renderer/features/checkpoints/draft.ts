import type { CheckpointPlan } from '#renderer/domain/station-watch.ts';
import type { CheckpointInput } from '#shared/checkpoints.ts';
import { fromEnum } from '#shared/enum-words.ts';
import { fromWallTime, toWallTime } from '#shared/wall-time.ts';

export type SavedCheckpoint = CheckpointPlan['checkpoints'][number];

/** A checkpoint as its form holds it. */
export interface Draft extends Pick<CheckpointInput, 'name' | 'kind' | 'policy'> {
  everyType: boolean;
  ticketTypeIds: string[];
  opensAt: string;
  closesAt: string;
  capacity: number | string;
}

export function draftOf(saved: SavedCheckpoint | null, zone: string): Draft {
  return {
    name: saved?.name ?? '',
    kind: saved?.kind ?? 'door',
    policy: saved ? fromEnum(saved.policy) : 'unlimited',
    everyType: !saved?.ticketTypeIds,
    ticketTypeIds: saved?.ticketTypeIds?.map(String) ?? [],
    opensAt: saved?.opensAt ? toWallTime(saved.opensAt, zone) : '',
    closesAt: saved?.closesAt ? toWallTime(saved.closesAt, zone) : '',
    capacity: saved?.capacity ?? '',
  };
}

export function inputOf({ everyType, ...draft }: Draft, zone: string): CheckpointInput {
  return {
    ...draft,
    ticketTypeIds: everyType ? null : draft.ticketTypeIds.map(Number),
    opensAt: draft.opensAt ? fromWallTime(draft.opensAt, zone) : null,
    closesAt: draft.closesAt ? fromWallTime(draft.closesAt, zone) : null,
    capacity: draft.capacity === '' ? null : Number(draft.capacity),
  };
}
