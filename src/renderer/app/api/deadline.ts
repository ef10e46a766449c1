import { ApolloLink } from '@apollo/client';
import { catchError, throwError, timeout } from 'rxjs';
import type { Sending } from '#renderer/domain/hub/requests.ts';
import { isOutage } from '#renderer/ui/refusal-of.ts';
import { newRequestId } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';
import { REQUEST_ID_HEADER } from '#shared/site.ts';
import { SECOND } from '#shared/time.ts';

const PATIENCE = 15 * SECOND;
/** These leave nothing behind that a person could wonder about. */
const SIGNING_IN = new Set<string | undefined>(['MakeLogin', 'RefreshToken']);

/** Gives every mutation a request id, and every request an end. */
export const withDeadline = (): ApolloLink =>
  new ApolloLink((operation, forward) => {
    const { requestId = newRequestId(), patience = PATIENCE } = operation.getContext() as Sending;
    const isMutation = operation.operationType === 'mutation';
    if (isMutation) operation.setContext({ headers: { [REQUEST_ID_HEADER]: requestId } });
    const mayTakeEffect = isMutation && !SIGNING_IN.has(operation.operationName);
    return forward(operation).pipe(
      timeout({
        first: patience,
        with: () => throwError(() => new Refusal('error.hub_unreachable')),
      }),
      catchError((error: unknown) => {
        throw mayTakeEffect && isOutage(error) ? new Refusal('error.outcome_unknown') : error;
      }),
    );
  });
