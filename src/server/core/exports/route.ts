import { once } from 'node:events';
import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { recordChange } from '#server/core/audit/log.ts';
import { admit } from '#server/core/sites/access.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { RouteApi } from '#server/platform/feature.ts';
import { CSV_SEPARATORS, DEFAULT_EXPORT_FORMAT, EXPORT_FORMATS } from '#shared/export.ts';
import { exportFileName, exportPath, type ExportFormat } from '#shared/export.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { LOCALES } from '#shared/texts/index.ts';
import { forReader } from './for-reader.ts';

export const MEDIA_TYPES: Record<ExportFormat, string> = {
  json: 'application/json',
  csv: 'text/csv; charset=utf-8',
  html: 'text/html; charset=utf-8',
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const pathSchema = z.object({
  editionId: z.coerce.number().pipe(z.int32()),
  table: z.string(),
});
const querySchema = z
  .object({
    format: z.enum(EXPORT_FORMATS).default(DEFAULT_EXPORT_FORMAT),
    separator: z.enum(CSV_SEPARATORS).default(','),
    locale: z.enum(LOCALES).optional(),
  })
  .catchall(text(LIMITS.code));

/** Downloads any table of any manifest, in any format. */
export function addExportRoute(app: FastifyInstance, api: RouteApi): void {
  app.get(exportPath(':editionId', ':table'), async (request, reply) => {
    const { editionId, table } = parseOrRefuse(pathSchema, request.params);
    const feature = api.hub.features.find(({ exports = {} }) => Object.hasOwn(exports, table));
    const source = feature?.exports?.[table];
    if (!feature || !source) throw new Refusal('error.invalid_request');
    const viewer = await admit(api.hub.db, await api.identify(request), editionId, source, feature);
    const { format, separator, locale, ...params } = parseOrRefuse(querySchema, request.query);
    const loaded = await source.load(api.hub, editionId, params, viewer);
    const { timezone } = await loadEditionRules(api.hub.db, editionId);
    const rows = locale ? forReader(loaded, locale, timezone) : loaded;
    const { writeTable } = await import('#server/formats/table/write-table.ts');
    const file = Readable.from(writeTable(rows, format, 'spreadsheet', separator), {
      objectMode: false,
    });
    // A table that XLS cannot hold is refused before its first byte. A later failure cuts the reply off.
    await once(file, 'readable');
    await recordChange(api.hub, viewer, { editionId, action: 'export', subject: table });
    return reply
      .type(MEDIA_TYPES[format])
      .header('cache-control', 'no-store')
      .header('content-disposition', `attachment; filename="${exportFileName(format)}"`)
      .send(file);
  });
}
