import { GraphQLError } from 'graphql';
import { createLRUCache, type Plugin } from 'graphql-yoga';
import { z } from 'zod';
import { sha256Hex } from '#shared/codes.ts';

const MOST_QUERIES = 1000;
const LONGEST_QUERY = 20_000;

const extension = z.object({ version: z.literal(1), sha256Hash: z.string() });

const failure = (message: string, code: string, status: number): Error =>
  new GraphQLError(message, { extensions: { code, http: { status } } });

/** Apollo's automatic persisted queries: a hash alone, or once, the hash with its query. */
export function persistedQueries(): Plugin {
  const queries = createLRUCache<string>({ max: MOST_QUERIES });
  return {
    onParams({ params, setParams }) {
      const sent: unknown = params.extensions?.persistedQuery;
      if (sent === undefined) return;
      const hash = extension.safeParse(sent).data?.sha256Hash;
      if (hash === undefined) {
        throw failure('PersistedQueryNotSupported', 'PERSISTED_QUERY_NOT_SUPPORTED', 200);
      }
      if (typeof params.query !== 'string') {
        const query = queries.get(hash);
        if (!query) throw failure('PersistedQueryNotFound', 'PERSISTED_QUERY_NOT_FOUND', 200);
        setParams({ ...params, query });
      } else if (sha256Hex(params.query) !== hash) {
        throw failure('PersistedQueryMismatch', 'PERSISTED_QUERY_MISMATCH', 400);
      } else if (params.query.length <= LONGEST_QUERY) {
        queries.set(hash, params.query);
      }
    },
  };
}
