// A stand-in for pretix on loopback, written from the replies that its documentation shows.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const TOKEN = 'secret-token-of-the-shop';
const ROOT = '/api/v1/organizers/org/';

export type Handler = (url: URL, response: ServerResponse, request: IncomingMessage) => unknown;

export const reply = (response: ServerResponse, body: unknown, status = 200, headers = {}) =>
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify(body));

export async function startStandIn(handle: Handler) {
  const requests: { url: URL; headers: IncomingMessage['headers'] }[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url!, origin);
    requests.push({ url: new URL(url), headers: request.headers });
    void handle(url, response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, requests, close: () => server.close().closeAllConnections() };
}

interface Order {
  code: string;
  status: string;
  email: string;
  modified: number;
  positions: Record<string, unknown>[];
}
type CheckIn = {
  id: number;
  position: unknown;
  list: number;
  type: string;
  datetime: string;
  created: string;
  nonce?: string;
};

export async function startPretix(pageSize = 2) {
  const orders: Order[] = [];
  const checkIns: CheckIn[] = [];
  let [ids, moment] = [0, Date.now()];
  const tick = () => (moment += 1);
  const shop = {
    orders,
    checkIns,
    /** Answers in pretix's place if it returns anything. */
    mishap: (() => undefined) as Handler,
    losesAnswers: false,
    sell(name: string, secret: string, position = {}, order = {}) {
      const positions = [
        { id: (ids += 1), secret, item: 1, attendee_name: name, answers: [], ...position },
      ];
      orders.push({
        code: `ORD${ids}`,
        status: 'p',
        email: 'buyer@example.com',
        positions,
        modified: tick(),
        ...order,
      });
      return orders.at(-1)!;
    },
    edit(order: Order, changes = {}, position = {}) {
      Object.assign(order, changes, { modified: tick() });
      Object.assign(order.positions[0]!, position);
    },
    checkIn(secret: string, more: Partial<CheckIn> = {}) {
      const position = orders
        .flatMap(({ positions }) => positions)
        .find((one) => one.secret === secret)?.id;
      const now = new Date().toISOString();
      if (position)
        checkIns.push({
          id: (ids += 1),
          position,
          list: 7,
          type: 'entry',
          datetime: now,
          created: now,
          ...more,
        });
      return position;
    },
  };

  function listAt({ pathname, searchParams }: URL): unknown[] | undefined {
    const since = Date.parse(searchParams.get('modified_since') ?? '');
    return {
      'orders/': () =>
        since
          ? orders
              .filter(({ modified }) => modified >= since)
              .toSorted((a, b) => b.modified - a.modified)
          : orders,
      'items/': () => [
        { id: 1, name: { it: 'Intero', en: 'Full' }, variations: [] },
        { id: 2, name: { en: 'Gala dinner' }, variations: [{ id: 5, value: { en: 'Fish' } }] },
      ],
      'questions/': () => [{ id: 3, question: { en: 'Diet' } }],
      'checkinlists/': () => [{ id: 7, name: 'Entrance' }],
      'checkins/': () =>
        checkIns
          .filter(({ created }) => created >= (searchParams.get('created_since') ?? ''))
          .map(({ nonce: _nonce, ...shown }) => shown),
    }[pathname.replace(`${ROOT}events/conf/`, '')]?.();
  }

  async function rpc(url: URL, response: ServerResponse, request: IncomingMessage) {
    const { secret, nonce, lists, type, datetime } = (await json(request)) as CheckIn & {
      secret: string;
      lists: number[];
    };
    const known = checkIns.find((one) => one.nonce === nonce);
    if (url.pathname === `${ROOT}checkinrpc/annul/`) {
      if (!known || Date.parse(datetime) - Date.parse(known.datetime) > 15 * 60_000)
        return reply(response, {}, known ? 400 : 404);
      checkIns.splice(checkIns.indexOf(known), 1);
      return reply(response, { status: 'ok' });
    }
    if (!known && !shop.checkIn(secret, { nonce, list: lists[0], type, datetime }))
      return reply(response, { status: 'error', reason: 'invalid' }, 404);
    return shop.losesAnswers ? response.destroy() : reply(response, { status: 'ok' }, 201);
  }

  const server = await startStandIn((url, response, request) => {
    if (shop.mishap(url, response, request)) return null;
    if (request.headers.authorization !== `Token ${TOKEN}`)
      return reply(response, { detail: 'Invalid token.' }, 401);
    if (url.pathname.startsWith(`${ROOT}checkinrpc/`)) return rpc(url, response, request);
    const all = listAt(url);
    if (!all) return reply(response, {}, 403);
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', String(page + 1));
    const body = {
      count: all.length,
      next: page * pageSize < all.length ? url.href : null,
      results: all.slice((page - 1) * pageSize, page * pageSize),
    };
    return reply(response, body, 200, { 'x-page-generated': new Date(tick()).toISOString() });
  });
  return Object.assign(shop, server, { url: `${server.origin}${ROOT}events/conf/` });
}
