import { CombinedGraphQLErrors, ServerError, ServerParseError } from '@apollo/client/errors';
import { isRefusalCode, Refusal, type RefusalData, type RefusalParams } from '#shared/refusal.ts';

interface ErrorBody {
  message?: string;
  extensions?: Record<string, unknown>;
}

/** The refusal in an error as the hub sends it, by GraphQL or by plain HTTP. */
export function refusalIn(error: ErrorBody | undefined): Refusal {
  const message = error?.message ?? '';
  if (!isRefusalCode(message)) return new Refusal('error.unexpected');
  return new Refusal(message, error?.extensions?.params as RefusalParams | undefined);
}

/** What to tell the user about anything that was thrown. */
export function refusalOf(error: unknown): RefusalData {
  if (error instanceof Refusal) return error;
  if (CombinedGraphQLErrors.is(error)) return refusalIn(error.errors[0]);
  // Each browser words a failed fetch in its own way.
  const fetchFailed =
    error instanceof TypeError && /fetch|network|load failed/i.test(error.message);
  const unreachable = fetchFailed || ServerError.is(error) || ServerParseError.is(error);
  return new Refusal(unreachable ? 'error.hub_unreachable' : 'error.unexpected');
}
