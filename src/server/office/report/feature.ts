import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { recordChange } from '#server/core/audit/log.ts';
import { MEDIA_TYPES } from '#server/core/exports/route.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Feature, RouteApi } from '#server/platform/feature.ts';
import { REPORT_FORMATS, reportPath } from '#shared/export.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { DEFAULT_LOCALE, LOCALES } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { wallClock } from '#shared/time.ts';
import { reportSections } from './figures.ts';

const querySchema = z.object({
  format: z.enum(REPORT_FORMATS).default('pdf'),
  locale: z.enum(LOCALES).default(DEFAULT_LOCALE),
});

function addReportRoute(app: FastifyInstance, api: RouteApi): void {
  app.get(reportPath(':editionId'), async (request, reply) => {
    const { viewer, editionId } = await api.admit(request, { role: 'organise' });
    const { format, locale } = parseOrRefuse(querySchema, request.query);
    const { t } = createTranslator(locale);
    const { eventName, timezone } = await loadEditionRules(api.hub.db, editionId);
    const subtitle = `${t('report.title')} · ${t('report.asOf', { time: wallClock(api.hub.clock(), timezone).slice(0, 16) })}`;
    const sections = await reportSections(api.hub, editionId, t);
    if (sections.length === 0) throw new Refusal('error.nothing_to_report');
    const { writeReportInThread } = await import('./report-thread.ts');
    const file = await writeReportInThread(
      { format, locale, title: eventName, subtitle, sections },
      async () => {},
    );
    await recordChange(api.hub, viewer, { editionId, action: 'export', subject: 'report' });
    return reply
      .type(format === 'pdf' ? 'application/pdf' : MEDIA_TYPES.xlsx)
      .headers({
        'cache-control': 'no-store',
        'content-disposition': `attachment; filename="report.${format}"`,
      })
      .send(Buffer.from(file));
  });
}

export const report: Feature = { routes: [addReportRoute] };
