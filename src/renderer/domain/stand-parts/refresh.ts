import type { ApolloClient } from '@apollo/client';

/** Asks again for those of these queries that are on screen. Each shows its own failure. */
export async function refresh(client: ApolloClient, ...names: string[]): Promise<void> {
  await client
    .refetchQueries({
      include: 'active',
      onQueryUpdated: ({ queryName }) => names.includes(queryName ?? ''),
    })
    .catch(() => null);
}
