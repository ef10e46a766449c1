import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { BROWSER_POLICY } from '#server/platform/http/app.ts';
import { DEFAULT_ICON_PATH, MANIFEST_PATH, policyHeader } from '#shared/site.ts';
import { TAG_SOURCES, tagsOf, type Tag } from '#shared/tracking.ts';
import { drawDefaultIcon, manifestOf } from './manifest.ts';
import { viewSite, type SiteView } from './site-view.ts';

function policyFor(tags: Tag[]): string {
  const policy = { ...BROWSER_POLICY };
  function allow(directive: string, sources: string[]): void {
    policy[directive] = [...new Set([...(policy[directive] ?? []), ...sources])];
  }
  for (const { kind } of tags) {
    allow('script-src', [TAG_SOURCES[kind].script]);
    allow('connect-src', TAG_SOURCES[kind].reports);
    allow('img-src', TAG_SOURCES[kind].reports);
  }
  return policyHeader(policy);
}

export function addSitesRoutes(app: FastifyInstance, { hub }: RouteApi): void {
  const siteOf = (request: FastifyRequest): Promise<SiteView | null> =>
    viewSite(hub, { url: request.host, memberOf: null });

  app.get(MANIFEST_PATH, async (request, reply) => {
    const site = await siteOf(request);
    if (!site) return reply.code(404).send({ errors: [{ message: 'Not Found' }] });
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send(manifestOf(site));
  });

  let icon: Promise<Buffer> | undefined;
  app.get(DEFAULT_ICON_PATH, async (_request, reply) =>
    reply
      .type('image/png')
      .header('cache-control', 'max-age=86400')
      .send(await (icon ??= drawDefaultIcon())),
  );

  // The app's page may reach a third party only on a site that names it.
  app.addHook('onSend', async (request, reply) => {
    const isAppPage = request.is404 && String(reply.getHeader('content-type')).includes('html');
    const site = isAppPage ? await siteOf(request) : null;
    if (site) reply.header('content-security-policy', policyFor(tagsOf(site)));
  });
}
