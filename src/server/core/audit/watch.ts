import type { GraphQLSchema } from 'graphql';
import { writeOnce } from '#server/platform/answers.ts';
import type { RequestContext } from '#server/platform/graphql/builder.ts';
import type { Hub } from '#server/platform/hub.ts';
import { inOneWrite } from '#server/platform/write.ts';
import { isAudited } from '#shared/audit.ts';
import { recordChange } from './log.ts';
import { subjectOf } from './subjects.ts';

/** Makes each mutation one write, with its audit row and its kept answer. */
export function withAudit(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { name: action, resolve } = field;
    const { repeats, authScopes } = field.extensions.pothosOptions as {
      repeats?: true;
      authScopes: { anyone?: true };
    };
    if (!resolve || repeats) continue;
    field.resolve = async (root, args: Record<string, unknown>, context: RequestContext, info) => {
      const { viewer, requestId: id } = context;
      if (args.dryRun) return resolve(root, args, context, info);
      const editionId = typeof args.editionId === 'number' ? args.editionId : null;
      async function work(hub: Hub): Promise<unknown> {
        const isLogged = viewer.kind === 'account' && isAudited(action);
        const subject = isLogged ? await subjectOf(hub.db, action, args) : null;
        const result = await resolve?.(root, args, { ...context, hub }, info);
        if (isLogged) await recordChange(hub, viewer, { editionId, action, subject });
        return result;
      }
      if (id === undefined) return inOneWrite(context.hub, work);
      const caller = viewer.kind === 'account' && !authScopes.anyone ? viewer.accountId : 'anyone';
      const scope = `${caller} ${(context.writes += 1)}`;
      const asks = JSON.stringify([action, args]);
      return writeOnce(context.hub, { id, scope, editionId, asks }, work);
    };
  }
  return schema;
}
