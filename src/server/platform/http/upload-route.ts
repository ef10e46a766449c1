import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import type { AccountViewer, Gate } from '#server/platform/viewer.ts';
import { tooLarge } from '#shared/limits.ts';

type Params = Partial<Record<string, string>>;

interface Upload extends Gate {
  path(editionId: string): string;
  maxBytes: number;
  /** Reads the body up to the limit. What it returns is the answer. */
  accept(
    viewer: AccountViewer,
    editionId: number,
    body: AsyncIterable<Buffer>,
    params: Params,
  ): Promise<object>;
}

/** Takes a file for an edition, as the raw body of a POST. */
export function addUploadRoute(app: FastifyInstance, api: RouteApi, upload: Upload): void {
  void app.register(async (scope) => {
    // The body is left unread until the caller is known to be allowed.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));

    scope.post<{ Params: Params }>(upload.path(':editionId'), async (request, reply) => {
      if (Number(request.headers['content-length']) > upload.maxBytes)
        throw tooLarge(upload.maxBytes);
      const { viewer, editionId } = await api.admit(request, upload);
      const answer = await upload.accept(viewer, editionId, request.raw, request.params);
      return reply.code(201).send(answer);
    });
  });
}
