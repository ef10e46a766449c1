import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { startStandaloneServer } from '#main/printing/server/standalone.ts';
import { undoAtDesk } from '#main/station/desk.ts';
import { answerJob } from '#main/station/printing.ts';
import { testBadge } from '#shared/badge/content.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { printServerClient } from '#shared/print-protocol.ts';
import { withOnePrinter } from '#shared/print-settings.ts';
import { badNetwork } from '#support/bad-network.ts';
import { scratchFolder } from '#support/folders.ts';
import { GUESTS, startHub, type TestHub } from '#support/hub.ts';
import { freePort } from '#support/network.ts';
import { readBarcode, renderZpl } from '#support/pictures.ts';
import { startStation } from '#support/station.ts';
import { startZebra } from '#support/zebra.ts';

const HUB = 'https://event.example.com';
const JOB = {
  key: 'job-0001',
  name: 'Test',
  badge: testBadge({ template: DEFAULT_TEMPLATE, eventName: 'Test Conf' }),
};

async function printServer() {
  const zebra = await startZebra();
  const address = { host: '127.0.0.1', port: await freePort() };
  const options = {
    ...address,
    dataFolder: scratchFolder(),
    origins: [HUB],
    printers: withOnePrinter({ address: zebra.address }).printers,
  };
  let server = await startStandaloneServer(options);
  const { token } = server;
  onTestFinished(async () => {
    await zebra.switchOff();
    await server.close();
  });
  const client = printServerClient(address, () => token);
  await expect.poll(async () => (await client.printers()).state).toBe('ready');
  return {
    zebra,
    client,
    token,
    options,
    origin: `http://127.0.0.1:${address.port}`,
    stateOf: (key = JOB.key) => client.job(key).then(({ state }) => state),
    stop: () => server.close(),
    start: async () => void (server = await startStandaloneServer(options)),
  };
}

function send(url: string, method: string, headers: Record<string, string>, body?: string) {
  return new Promise<{ status?: number; allowed?: string; body: string }>((resolve, reject) => {
    const call = request(
      url,
      { method, headers: { 'content-type': 'application/json', ...headers } },
      (reply) => {
        text(reply).then(
          (answer) =>
            resolve({
              status: reply.statusCode,
              allowed: reply.headers['access-control-allow-origin'],
              body: answer,
            }),
          reject,
        );
      },
    );
    call.on('error', reject).end(body);
  });
}

test('a job prints once however often its key is sent, even across a restart', async () => {
  const server = await printServer();
  await Promise.all([server.client.submit(JOB), server.client.submit(JOB)]);
  await expect.poll(() => server.stateOf()).toBe('confirmed');
  await server.stop();
  await server.start();
  await expect
    .poll(() => server.client.submit(JOB).catch(() => null))
    .toEqual({ key: JOB.key, name: 'Test', printer: 'main', state: 'confirmed' });
  await expect(
    server.client.submit({ ...JOB, badge: { ...JOB.badge, code: 'OTHER' } }),
  ).rejects.toThrow('error.job_key_taken');
  expect(server.zebra.started).toBe(1);
  expect(readBarcode(await renderZpl(server.zebra.jobs[0]!))).toBe(JOB.badge.code);
});

test('a job waits out a restart of the server while the paper is out', async () => {
  const server = await printServer();
  server.zebra.fault = 'paper-out';
  await server.client.submit(JOB);
  await expect
    .poll(() => server.client.printers())
    .toMatchObject({ state: 'paper-out', printers: [{ id: 'main', state: 'paper-out' }] });
  await server.stop();
  server.zebra.fault = null;
  await server.start();
  await expect.poll(() => server.zebra.jobs.length).toBe(1);
});

test('only the token, from an allowed page and by a name of this computer, can print', async () => {
  const server = await printServer();
  const authorization = `Bearer ${server.token}`;
  const post = (headers: Record<string, string>) =>
    send(`${server.origin}/v1/jobs`, 'POST', headers, JSON.stringify(JOB));
  const refused: Record<string, string>[] = [
    {},
    { authorization: 'Bearer wrong' },
    { origin: HUB },
    { authorization, origin: 'https://other.example.com' },
    { authorization, origin: 'null' },
    { authorization, host: 'rebound.example.com' },
  ];
  for (const headers of refused)
    expect((await post(headers)).status, `${JSON.stringify(headers)}`).toBe(403);
  expect(
    await send(`${server.origin}/v1/jobs`, 'OPTIONS', { origin: 'https://other.example.com' }),
  ).toMatchObject({ status: 403, allowed: undefined });
  await expect(server.stateOf()).rejects.toThrow('error.unknown_job');

  expect(await send(`${server.origin}/v1/jobs`, 'OPTIONS', { origin: HUB })).toMatchObject({
    status: 204,
    allowed: HUB,
  });
  expect(await post({ authorization, origin: HUB })).toMatchObject({ status: 201, allowed: HUB });
});

test('a job that is malformed, too large or for no printer is refused, and queues nothing', async () => {
  const server = await printServer();
  const post = (body: string) =>
    send(`${server.origin}/v1/jobs`, 'POST', { authorization: `Bearer ${server.token}` }, body);
  expect((await post('{')).status).toBe(400);
  expect((await post(JSON.stringify({ ...JOB, badge: '^XA^XZ' }))).status).toBe(400);
  expect((await post(JSON.stringify({ ...JOB, name: 'x'.repeat(1_100_000) }))).status).toBe(413);
  expect(JSON.parse((await post(JSON.stringify({ ...JOB, printer: 'gone' }))).body).error).toBe(
    'error.unknown_printer',
  );
  await expect(server.stateOf()).rejects.toThrow('error.unknown_job');
});

test('a second server on the same port is refused before it touches the queue', async () => {
  await expect(startStandaloneServer((await printServer()).options)).rejects.toThrow(
    'error.print_port_in_use',
  );
});

async function deskOf(event: TestHub, address: string, token: string) {
  const desk = await startStation(event);
  desk.station.usePrinting(withOnePrinter({ address, token }));
  return desk;
}

test('two desks share one printer through one queue', async () => {
  const [server, event] = [await printServer(), await startHub({ guests: GUESTS })];
  const desks = [
    await deskOf(event, server.origin, server.token),
    await deskOf(event, server.origin, server.token),
  ];
  await Promise.all([desks[0]!.scan('MARIA-01'), desks[1]!.scan('LI-00002')]);
  await expect
    .poll(() => desks.map((desk) => desk.status().lastPrinted?.state))
    .toEqual(['confirmed', 'confirmed']);
  expect(server.zebra.started).toBe(2);
});

test('a job that the server cannot print comes back to its desk, where an undo still stops it', async () => {
  const [server, event] = [await printServer(), await startHub({ guests: GUESTS })];
  const desk = await deskOf(event, server.origin, server.token);
  server.zebra.fault = 'paper-out';
  const { scanId, ticket } = await desk.scan('MARIA-01');
  await expect
    .poll(() => desk.status())
    .toMatchObject({ printer: { state: 'paper-out' }, jobs: [{ state: 'waiting' }] });
  undoAtDesk(desk.station, desk.staff, { ticketId: ticket!.id, scanId });
  server.zebra.fault = null;
  await desk.scan('LI-00002');
  await expect.poll(() => desk.status().lastPrinted?.name).toBe('Li Wei');
  expect(server.zebra.started).toBe(1);
});

test('a reset in mid-job at the server is asked about at the desk that sent the badge', async () => {
  const [server, event] = [await printServer(), await startHub({ guests: GUESTS })];
  const desk = await deskOf(event, server.origin, server.token);
  server.zebra.mishap = 'reset';
  await desk.scan('MARIA-01');
  await expect.poll(() => desk.status().jobs).toMatchObject([{ state: 'unknown' }]);
  answerJob(desk.station, desk.staff, desk.status().jobs[0]!.id, 'print-again');
  await expect.poll(() => desk.status().lastPrinted?.state).toBe('confirmed');
  expect(server.zebra.jobs).toHaveLength(1);
});

test.each(['down', 'hanging', 'garbage'] as const)(
  'with a server that is %s the job waits, and prints when it is back',
  async (condition) => {
    const [server, event] = [await printServer(), await startHub({ guests: GUESTS })];
    const network = await badNetwork(server.origin);
    network.become(condition);
    const desk = await deskOf(event, network.origin, server.token);
    await desk.scan('MARIA-01');
    await expect
      .poll(() => desk.status())
      .toMatchObject({ printer: { state: 'unreachable' }, jobs: [{ state: 'waiting' }] });
    network.become('down');
    network.become('fine');
    await expect.poll(() => server.zebra.jobs.length).toBe(1);
  },
);

test('a wrong token is shown as no access', async () => {
  const desk = await deskOf(await startHub(), (await printServer()).origin, 'WRONG');
  await expect.poll(() => desk.status().printer.state).toBe('no-access');
});
