import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { auditServer } from 'graphql-http';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '#server/serve.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { startHub } from '#support/hub.ts';

async function alsoServe(options = {}) {
  const event = await startHub();
  const serving = await serve(event.hub, { host: '127.0.0.1', port: 0, ...options });
  onTestFinished(() => serving.close());
  return { event, serving, origin: `http://127.0.0.1:${serving.port}` };
}

test('the API passes the audit of GraphQL over HTTP', async () => {
  const { origin } = await startHub();
  const results = await auditServer({ url: origin + GRAPHQL_PATH });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('metrics are for the holder of their token, and name routes by pattern', async () => {
  const { event, origin } = await alsoServe({ metricsToken: 'for-the-scraper' });
  const scrape = (from: string, token: string) =>
    fetch(`${from}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  await fetch(`${origin}/v1/editions/1/exports/attendees?format=csv`);
  expect((await scrape(origin, 'wrong')).status).toBe(401);
  expect(await (await scrape(event.origin, 'for-the-scraper')).text()).not.toContain('foyer_jobs');
  const metrics = await (await scrape(origin, 'for-the-scraper')).text();
  expect(metrics).toContain(
    '_count{method="GET",route="/v1/editions/:editionId/exports/:table",status="401"} 1',
  );
  expect(metrics).toContain('foyer_jobs{state="failed"} 0');
});

test('a hub that is told to stop first answers the request that it has begun', async () => {
  const { serving, origin } = await alsoServe();
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(origin + GRAPHQL_PATH, { method: 'POST', headers });
  await once(slow, 'continue');
  const closing = serving.close();
  await expect
    .poll(() =>
      fetch(`${origin}/readyz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);
  slow.end('{"query":"{ __typename }"}');
  const [response] = await once(slow, 'response');
  expect(await text(response)).toContain('"Query"');
  await closing;
});

test("a caller's word for its own address counts only behind a proxy that was named", async () => {
  const { event, origin } = await alsoServe({ trustProxy: '127.0.0.1' });
  const guess = (at: string, from: string) =>
    fetch(at + GRAPHQL_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': from },
      body: JSON.stringify({ query: 'mutation { pairStation(code: "WRONG") { kind } }' }),
    });
  const callers = async () =>
    (await event.hub.db.selectFrom('rateLimits').select('subject').execute()).length;
  await guess(event.origin, '192.0.2.1');
  const before = await callers();
  await guess(event.origin, '192.0.2.2');
  expect(await callers()).toBe(before);
  await guess(origin, '192.0.2.2');
  expect(await callers()).toBe(before + 1);
});
