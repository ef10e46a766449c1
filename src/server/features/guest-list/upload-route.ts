import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { LIMITS, tooLarge } from '#shared/limits.ts';
import { guestListUploadPath } from '#shared/site.ts';
import { uploadGuestList } from './import.ts';

/** Takes a file as the raw body, and answers with the id by which GraphQL previews and imports it. */
export function addGuestListUploadRoute(app: FastifyInstance, { hub, identify }: Api): void {
  void app.register(async (scope) => {
    // The body is left unread until the caller is known to be allowed.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));

    scope.post<{ Params: { editionId: string } }>(
      guestListUploadPath(':editionId'),
      async (request, reply) => {
        if (Number(request.headers['content-length']) > LIMITS.guestListBytes)
          throw tooLarge(LIMITS.guestListBytes);
        const viewer = await identify(bearerToken(request));
        const uploadId = await uploadGuestList(
          hub,
          viewer,
          Number(request.params.editionId),
          request.raw,
        );
        return reply.code(201).send({ uploadId });
      },
    );
  });
}
