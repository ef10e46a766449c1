import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient, useQuery } from '@apollo/client/react';
import { useSyncExternalStore } from 'react';
import { mutate } from '#renderer/domain/api.ts';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { OwnProfileDocument, type OwnProfileQuery } from '#shared/generated/graphql.ts';
import { Refusal } from '#shared/refusal.ts';

export type OwnProfile = OwnProfileQuery['ownProfile'];

interface Looked {
  profile: OwnProfile | undefined;
  error: unknown;
  retry: () => unknown;
}

/** The viewer's profile in this edition. It is fetched once, however many ask for it. */
export function useOwnProfile(): Looked {
  const { editionId } = useSite();
  const tokens = useTokens();
  // A station that was unlocked without its hub has no token to ask with.
  const hasToken = useSyncExternalStore(tokens.subscribe, () => tokens.access() !== null);
  const skip = useHost().app?.mode === 'kiosk' || !hasToken;
  const { data, error, refetch } = useQuery(OwnProfileDocument, { variables: { editionId }, skip });
  return skip
    ? { profile: undefined, error: new Refusal('error.hub_unreachable'), retry: tokens.announce }
    : { profile: data?.ownProfile, error, retry: refetch };
}

/** Fetches the profile again, for every screen that shows it. */
export function useReloadProfile(): () => Promise<OwnProfile | undefined> {
  const client = useApolloClient();
  const { editionId } = useSite();
  return async () => {
    const { data } = await client.query({
      query: OwnProfileDocument,
      variables: { editionId },
      fetchPolicy: 'network-only',
      context: { queryDeduplication: false },
    });
    return data?.ownProfile;
  };
}

/** Sends a change for this edition, and resolves with the profile as it then is. */
export function useChangeProfile<Variables extends OperationVariables>(
  mutation: TypedDocumentNode<unknown, Variables>,
): (variables: Omit<Variables, 'editionId'>) => Promise<OwnProfile | undefined> {
  const client = useApolloClient();
  const { editionId } = useSite();
  const reload = useReloadProfile();
  return async (variables) => {
    await mutate(client, mutation, { ...variables, editionId } as unknown as Variables);
    return reload();
  };
}
