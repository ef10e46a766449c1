import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { RoleType } from '#server/platform/graphql/words.ts';
import { toIso } from '#shared/time.ts';
import { apiKeysOf, createApiKey, revokeApiKey, type ApiKey } from './api-keys.ts';

const KeyType = builder.objectRef<ApiKey>('ApiKey').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.string({ resolve: ({ name }) => name ?? '' }),
    role: t.expose('role', { type: RoleType }),
    expiresAt: t.field({ type: 'Instant', resolve: ({ expiresAt }) => toIso(expiresAt) }),
  }),
});

export const queries: Queries = (t) => ({
  apiKeys: editionField(t, {
    type: [KeyType],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => apiKeysOf(hub.db, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  createApiKey: editionField(t, {
    type: 'String',
    description: 'Returns the key, which is never shown again.',
    role: 'organise',
    audit: 'createApiKey',
    args: { name: t.arg.string(), staffRole: t.arg({ type: RoleType }), days: t.arg.int() },
    resolve: ({ editionId, ...input }, { hub, viewer }) =>
      createApiKey(hub, viewer, editionId, input),
  }),
  revokeApiKey: editionField(t, {
    role: 'organise',
    audit: 'revokeApiKey',
    subject: async ({ editionId, id }, db) =>
      (await apiKeysOf(db, editionId)).find((key) => key.id === id)?.name ?? null,
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => revokeApiKey(hub, editionId, id),
  }),
});
