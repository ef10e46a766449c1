// What chat does about a connection that has gone, or has merely gone quiet.
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import type { RefusalCode } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';

export const TRY_AGAIN = 3 * SECOND;
const PATIENCE = 10 * SECOND;

const PASSING: RefusalCode[] = [
  'error.hub_unreachable',
  'error.no_content',
  'error.unexpected',
  'error.token_error',
];

/** The hub has not said no, so the same call is worth making again. */
export const isPassing = (error: unknown): boolean => PASSING.includes(refusalOf(error).code);

/** For a call that others queue behind, which a silent network would otherwise hold for minutes. */
export const impatiently = (): { fetchPolicy: 'no-cache'; context: Record<string, unknown> } => ({
  fetchPolicy: 'no-cache',
  context: {
    queryDeduplication: false,
    confidential: true,
    fetchOptions: { signal: AbortSignal.timeout(PATIENCE) },
  },
});
