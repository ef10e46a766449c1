import { useApolloClient } from '@apollo/client/react';
import {
  MakeLoginDocument,
  SignOutDocument,
  type MakeLoginMutationVariables,
} from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';
import { mutate } from './api.ts';
import { useTokens } from './tokens.ts';

const SIGN_OUT_PATIENCE = 2 * SECOND;

export function useSignIn(): (account: MakeLoginMutationVariables) => Promise<void> {
  const client = useApolloClient();
  const tokens = useTokens();
  return async (account) =>
    tokens.set((await mutate(client, MakeLoginDocument, account)).makeLogin);
}

/** Signs out here even if the hub cannot be told. */
export function useSignOut(): () => void {
  const client = useApolloClient();
  const tokens = useTokens();
  return () => {
    const told = mutate(client, SignOutDocument, {}).catch(() => null);
    const tired = new Promise((resolve) => setTimeout(resolve, SIGN_OUT_PATIENCE));
    void Promise.race([told, tired]).then(() => {
      tokens.clear();
      client.cache.evict({ fieldName: 'viewer' });
      return client.cache.gc();
    });
  };
}
