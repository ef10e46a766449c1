import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { refusalBody } from '#server/platform/graphql/yoga.ts';
import { filePath } from '#shared/files.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';
import { isSigned } from './urls.ts';

interface FileRequest {
  Params: { id: string };
  Querystring: { until?: string; signature?: string };
}

export function addFileRoutes(app: FastifyInstance, { hub }: RouteApi): void {
  app.get<FileRequest>(filePath(':id'), async ({ params, query }, reply) => {
    const id = parseOrRefuse(recordId, params.id);
    const until = Number(query.until);
    const signed = isSigned(hub, id, until, String(query.signature));
    const file = await hub.db
      .selectFrom('files')
      .select(['type', 'bytes', 'isPublic'])
      .where('id', '=', id)
      .$if(!signed, (files) => files.where('isPublic', '=', 1))
      .executeTakeFirst();
    if (!file) {
      return reply.code(404).send({ errors: [refusalBody(new Refusal('error.file_gone'))] });
    }

    const isPdf = file.type === 'application/pdf';
    const seconds = Math.floor((until - hub.clock()) / SECOND);
    const privately = isPdf ? 'no-store' : `private, max-age=${seconds}`;
    reply.header(
      'cache-control',
      file.isPublic ? 'public, max-age=31536000, immutable' : privately,
    );
    // A PDF can hold scripts, so it is never shown as one of the hub's own pages.
    if (isPdf) reply.header('content-disposition', 'attachment; filename="document.pdf"');
    // Mail programs show logos from another origin.
    if (file.isPublic) reply.header('cross-origin-resource-policy', 'cross-origin');
    return reply.type(file.type).send(file.bytes);
  });
}
