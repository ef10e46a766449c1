import { newRecordId } from '#shared/codes.ts';
import type { Clock } from '#shared/time.ts';
import type { RosterCopy } from './roster-copy.ts';

/** What every operation starts with. */
export function envelope(
  { clock, roster }: { clock: Clock; roster: RosterCopy },
  operatorId: number | null,
): { id: string; at: number; operatorId: number | null; rehearsalId?: string } {
  const rehearsalId = roster.setup().rehearsalId ?? undefined;
  return { id: newRecordId(), at: clock(), operatorId, rehearsalId };
}
