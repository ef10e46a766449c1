import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { requirePermission } from '#server/platform/viewer.ts';
import { IMPORT_FILES, IMPORT_KINDS, importUploadPath } from '#shared/imports.ts';
import { uploadImport } from './frame.ts';

/** Each takes a file as the raw body, and answers with the id by which GraphQL imports it. */
export function addImportRoutes(app: FastifyInstance, api: Api): void {
  for (const kind of IMPORT_KINDS) {
    addUploadRoute(app, api, {
      path: (editionId) => importUploadPath(kind, editionId),
      maxBytes: IMPORT_FILES[kind].maxBytes,
      async accept(viewer, editionId, body) {
        requirePermission(viewer, editionId, 'organise');
        return { uploadId: await uploadImport(api.hub, editionId, kind, body) };
      },
    });
  }
}
