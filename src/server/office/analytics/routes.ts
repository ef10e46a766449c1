import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { SECOND } from '#shared/time.ts';
import { ANALYTICS_SCRIPT_PATH, PAGE_VIEW_EVENT, pageViewsPath } from '#shared/tracking.ts';
import { countingSite, countView, saveViews } from './page-views.ts';
import { logError } from '#server/platform/log.ts';

const SAVE_EVERY = 15 * SECOND;
const MAX_VIEW_BYTES = 256;

const scriptFor = (siteId: number): string =>
  `addEventListener('${PAGE_VIEW_EVENT}', (event) => navigator.sendBeacon('${pageViewsPath(siteId)}', event.detail));\n`;

export function addAnalyticsRoutes(app: FastifyInstance, { hub }: RouteApi): void {
  app.get<{ Querystring: { id?: string } }>(ANALYTICS_SCRIPT_PATH, async (request, reply) => {
    const site = await countingSite(hub, Number(request.query.id));
    return reply
      .type('text/javascript')
      .header('cache-control', 'no-cache')
      .send(site ? scriptFor(site.id) : '// This site counts no page views.\n');
  });

  app.post<{ Params: { siteId: string } }>(
    pageViewsPath(':siteId'),
    { bodyLimit: MAX_VIEW_BYTES },
    async (request, reply) => {
      await countView(hub, Number(request.params.siteId), request.body);
      return reply.code(204).send();
    },
  );

  const save = (): Promise<void> => saveViews(hub).catch(logError);
  const timer = setInterval(() => void save(), SAVE_EVERY).unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await save();
  });
}
