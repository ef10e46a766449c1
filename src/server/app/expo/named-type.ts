import { builder } from '#server/platform/graphql/builder.ts';
import type { Named } from './parts.ts';

/** A type for each table, since a client's cache knows an object by its type and its id. */
export const namedType = (
  name: string,
): PothosSchemaTypes.ObjectRef<typeof builder.$inferSchemaTypes, Named> =>
  builder.objectRef<Named>(name).implement({
    fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
  });
