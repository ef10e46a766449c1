import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { IMPORT_FILES, IMPORT_KINDS, importUploadPath } from '#shared/imports.ts';
import { uploadImport } from './frame.ts';

/** Each takes a file as the raw body, and answers with the id by which GraphQL imports it. */
export function addImportRoutes(app: FastifyInstance, api: RouteApi): void {
  for (const kind of IMPORT_KINDS) {
    addUploadRoute(app, api, {
      path: (editionId) => importUploadPath(kind, editionId),
      role: 'organise',
      maxBytes: IMPORT_FILES[kind].maxBytes,
      async accept(_viewer, editionId, body) {
        return { uploadId: await uploadImport(api.hub, editionId, kind, body) };
      },
    });
  }
}
