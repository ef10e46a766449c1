import { CombinedGraphQLErrors, ServerError, ServerParseError } from '@apollo/client/errors';
import { isRefusalCode, Refusal } from '#shared/refusal.ts';
import type { RefusalCode, RefusalData, RefusalParams } from '#shared/refusal.ts';

interface ErrorBody {
  message?: string;
  extensions?: Record<string, unknown>;
}

function refusalIn(error: ErrorBody | undefined): Refusal {
  const message = error?.message ?? '';
  if (!isRefusalCode(message)) return new Refusal('error.unexpected');
  return new Refusal(message, error?.extensions?.params as RefusalParams | undefined);
}

/** The refusal in a failed HTTP reply; undefined if it was not the hub that replied. */
export function refusalInBody(body: string): Refusal | undefined {
  try {
    return refusalIn((JSON.parse(body) as { errors: ErrorBody[] }).errors[0]);
  } catch {
    return undefined;
  }
}

/** What to tell the user about anything that was thrown. */
export function refusalOf(error: unknown): RefusalData {
  if (error instanceof Refusal) return error;
  if (CombinedGraphQLErrors.is(error)) return refusalIn(error.errors[0]);
  if (ServerError.is(error) || ServerParseError.is(error))
    return refusalInBody(error.bodyText) ?? new Refusal('error.hub_unreachable');
  // Each browser words a failed fetch in its own way.
  const fetchFailed =
    error instanceof TypeError && /fetch|network|load failed/i.test(error.message);
  return new Refusal(fetchFailed ? 'error.hub_unreachable' : 'error.unexpected');
}

const OUTAGES: RefusalCode[] = [
  'error.hub_unreachable',
  'error.outcome_unknown',
  'error.no_content',
];
const PASSING: RefusalCode[] = [
  'error.too_many_requests',
  ...OUTAGES,
  'error.unexpected',
  'error.token_error',
  'error.too_many_attempts',
];

/** No answer came. Nothing else may be called an outage. */
export const isOutage = (error: unknown): boolean => OUTAGES.includes(refusalOf(error).code);

/** The hub has not said no to the request itself, so it is worth making again. */
export const isPassing = (error: unknown): boolean => PASSING.includes(refusalOf(error).code);
