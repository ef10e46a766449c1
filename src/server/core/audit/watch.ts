import type { GraphQLSchema } from 'graphql';
import type { RequestContext } from '#server/platform/graphql/builder.ts';
import { isAudited } from '#shared/audit.ts';
import { recordChange } from './log.ts';
import { subjectOf } from './subjects.ts';

/** Logs each audited mutation that succeeds, by whatever transport it came. */
export function withAudit(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { name: action, resolve } = field;
    if (!resolve || !isAudited(action)) continue;
    field.resolve = async (root, args: Record<string, unknown>, context: RequestContext, info) => {
      const { hub, viewer } = context;
      if (viewer.kind !== 'account' || args.dryRun) return resolve(root, args, context, info);
      const subject = await subjectOf(hub.db, action, args);
      const result = await resolve(root, args, context, info);
      const editionId = typeof args.editionId === 'number' ? args.editionId : null;
      await recordChange(hub, viewer, { editionId, action, subject });
      return result;
    };
  }
  return schema;
}
