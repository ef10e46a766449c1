import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { tooLarge } from '#shared/limits.ts';
import { bearerToken } from './graphql-route.ts';

type Params = Partial<Record<string, string>>;

interface Upload {
  path(editionId: string): string;
  maxBytes: number;
  /** Checks the viewer, then reads the body up to the limit. What it returns is the answer. */
  accept(
    viewer: Viewer,
    editionId: number,
    body: AsyncIterable<Buffer>,
    params: Params,
  ): Promise<object>;
}

/** Takes a file for an edition, as the raw body of a POST. */
export function addUploadRoute(app: FastifyInstance, { identify }: Api, upload: Upload): void {
  void app.register(async (scope) => {
    // The body is left unread until the caller is known to be allowed.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));

    scope.post<{ Params: Params }>(upload.path(':editionId'), async (request, reply) => {
      if (Number(request.headers['content-length']) > upload.maxBytes)
        throw tooLarge(upload.maxBytes);
      const viewer = await identify(bearerToken(request));
      const { params, raw } = request;
      const answer = await upload.accept(viewer, Number(params.editionId), raw, params);
      return reply.code(201).send(answer);
    });
  });
}
