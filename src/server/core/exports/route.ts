import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { recordChange } from '#server/core/audit/log.ts';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { DEFAULT_EXPORT_FORMAT, EXPORT_FORMATS, EXPORT_TABLES } from '#shared/export.ts';
import { exportFileName, exportPath, type ExportFormat } from '#shared/export.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { TABLES } from './tables.ts';

const MEDIA_TYPES: Record<ExportFormat, string> = {
  json: 'application/json',
  csv: 'text/csv; charset=utf-8',
  html: 'text/html; charset=utf-8',
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const pathSchema = z.object({
  editionId: z.coerce.number().pipe(z.int32()),
  table: z.enum(EXPORT_TABLES),
});
const querySchema = z
  .object({ format: z.enum(EXPORT_FORMATS).default(DEFAULT_EXPORT_FORMAT) })
  .catchall(text(LIMITS.code));

/** Downloads any table of the registry, in any format. */
export function addExportRoute(app: FastifyInstance, api: Api): void {
  app.get(exportPath(':editionId', ':table'), async (request, reply) => {
    const viewer = await api.identify(bearerToken(request));
    const { editionId, table } = parseOrRefuse(pathSchema, request.params);
    const { format, ...params } = parseOrRefuse(querySchema, request.query);
    const rows = await TABLES[table](api.hub, viewer, editionId, params);
    const { writeTableInThread } = await import('./writing-thread.ts');
    const file = await writeTableInThread({ table: rows, format });
    await recordChange(api.hub, viewer, { editionId, action: 'export', subject: table });
    return reply
      .type(MEDIA_TYPES[format])
      .header('cache-control', 'no-store')
      .header('content-disposition', `attachment; filename="${exportFileName(format)}"`)
      .send(file);
  });
}
