import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { print } from '@apollo/client/utilities';
import { getOperationAST } from 'graphql';
import { useEffect, useMemo } from 'react';
import { z } from 'zod';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { sha256Hex } from '#shared/codes.ts';
import { SECOND } from '#shared/time.ts';
import { STORAGE_KEYS } from './storage-keys.ts';
import { keepIfRoom, readStored, writeStored } from './stored.ts';
import { useAccountId } from './tokens.ts';

const RETRY_AFTER = 10 * SECOND;

const copySchema = z.object({ shape: z.string(), data: z.unknown() });

interface OfflineResult<Data> {
  /** The hub's answer, or else the last one that this device got. */
  data: Data | undefined;
  /** Why there is no data. */
  error: unknown;
  loading: boolean;
  /** The hub could not be asked, so `data` may be out of date. */
  isStale: boolean;
  refetch: () => Promise<unknown>;
}

/**
 * A query whose last answer stays on the device until its account signs out.
 * While the hub is out of reach it keeps asking. If the hub refuses, the copy is dropped.
 */
export function useOfflineQuery<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  fetchPolicy: 'cache-and-network' | 'cache-first' = 'cache-and-network',
): OfflineResult<Data> {
  const accountId = useAccountId();
  const query = useQuery(document as TypedDocumentNode<unknown>, {
    variables,
    fetchPolicy,
    nextFetchPolicy: 'cache-first',
    notifyOnNetworkStatusChange: false,
  });
  const { error, loading, refetch } = query;
  const answer = query.data as Data | undefined;
  const name = `${getOperationAST(document)?.name?.value}${JSON.stringify(variables)}`;
  const key = `${STORAGE_KEYS.offline}.${accountId}.${name}`;
  // A copy that an earlier release kept may lack fields that this one asks for.
  const shape = useMemo(() => sha256Hex(print(document)), [document]);
  const unanswered =
    error !== undefined &&
    ['error.hub_unreachable', 'error.no_content', 'error.unexpected'].includes(
      refusalOf(error).code,
    );
  const refused = error !== undefined && !unanswered;

  const data = useMemo(() => {
    if (refused) return undefined;
    if (answer) return answer;
    const copy = readStored(key, copySchema);
    return copy?.shape === shape ? (copy.data as Data) : undefined;
  }, [answer, refused, key, shape]);

  useEffect(() => {
    if (refused) writeStored(key, null);
    else if (answer && !loading && accountId !== null) keepIfRoom(key, { shape, data: answer });
  }, [answer, refused, loading, accountId, key, shape]);

  useEffect(() => {
    if (!unanswered) return undefined;
    const retry = (): void => void refetch().catch(() => null);
    const timer = setInterval(retry, RETRY_AFTER);
    addEventListener('online', retry);
    return () => {
      clearInterval(timer);
      removeEventListener('online', retry);
    };
  }, [unanswered, refetch]);

  return {
    data,
    error: data ? undefined : error,
    loading,
    isStale: unanswered && data !== undefined,
    refetch,
  };
}
