import { readFileSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { encodeBadge } from '#main/printing/encode-badge.ts';
import { findPrinters } from '#main/printing/find-printers.ts';
import { cupsSpooler } from '#main/printing/transports/cups.ts';
import { WINDOWS_SCRIPTS } from '#main/printing/transports/windows-scripts.ts';
import { windowsSpooler } from '#main/printing/transports/windows-spooler.ts';
import type { PrinterSettings } from '#shared/printer-settings.ts';
import { startCups } from '#support/cups.ts';
import { WIRE_LANGUAGES } from '#support/emulated-printer.ts';
import { scratchFolder } from '#support/folders.ts';
import { freePort } from '#support/network.ts';
import { readBarcode, renderZpl } from '#support/pictures.ts';
import { onSocket, sink } from '#support/printer-ports.ts';
import {
  BADGE_CODE,
  badgeOf,
  PATIENT,
  printerFor,
  settingsOf,
  SMALL_BADGE,
} from '#support/printing.ts';

const SENT = { job: 'sent', printer: 'no-status' };

describe('through CUPS', () => {
  let cups: Awaited<ReturnType<typeof startCups>>;
  beforeAll(async () => void (cups = await startCups()));
  afterAll(() => cups.stop());

  const spooler = () => cupsSpooler(PATIENT, cups.server);
  const printerAt = (queue: string, given: Partial<PrinterSettings> = {}, spool = PATIENT.spool) =>
    printerFor(
      { address: `system:${queue}`, ...given },
      { spooler: spooler(), timeouts: { ...PATIENT, spool } },
    );
  const expectEmpty = (queue: string) => expect.poll(() => cups.jobsIn(queue)).toEqual([]);

  test.each(WIRE_LANGUAGES)(
    'a %s job arrives unchanged, and is sent, not confirmed',
    async (language) => {
      const device = sink();
      const queue = await cups.addQueue((await onSocket(device)).port);
      expect(await printerAt(queue, { language }).send()).toEqual(SENT);
      expect(
        device.received().equals(await encodeBadge(SMALL_BADGE, settingsOf({ language }))),
      ).toBe(true);
    },
  );

  test("a PDF goes through the queue's driver and still scans, while a raw job goes past it", async () => {
    const device = sink();
    const queue = await cups.addQueue(
      (await onSocket(device)).port,
      '-P',
      await cups.zebraDriver(),
    );
    const media = { width: 101.6, height: 76.2 };
    expect(await printerAt(queue, { language: 'pdf', media }).send(badgeOf())).toEqual(SENT);
    const driven = device.received();
    expect(readBarcode(await renderZpl(driven.toString()))).toBe(BADGE_CODE);

    expect(await printerAt(queue).send()).toEqual(SENT);
    expect(device.received().subarray(driven.length)).toEqual(
      await encodeBadge(SMALL_BADGE, settingsOf({})),
    );
  });

  test('no job is handed to a queue that is missing, paused or rejecting, or to no server', async () => {
    const queue = await cups.addQueue(await freePort());
    const nowhere = { spooler: cupsSpooler(PATIENT, `127.0.0.1:${await freePort()}`) };
    for (const printer of [
      printerAt('No such/queue; -d'),
      printerFor({ address: `system:${queue}` }, nowhere),
    ]) {
      expect(await printer.send()).toEqual({ job: 'waiting', printer: 'unreachable' });
    }
    await cups.run('cupsdisable', queue);
    expect(await printerAt(queue).send()).toEqual({ job: 'waiting', printer: 'paused' });
    await cups.run('cupsenable', queue);
    await cups.run('cupsreject', queue);
    expect(await printerAt(queue).send()).toEqual({ job: 'waiting', printer: 'paused' });
    await expectEmpty(queue);
  });

  test.each(['is off', 'has stalled'])(
    'a job for a printer that %s is cancelled, so it cannot print later',
    async (fault) => {
      const stalled = await onSocket(sink(), (socket) => ((socket.allowHalfOpen = true), true));
      const queue = await cups.addQueue(fault === 'is off' ? await freePort() : stalled.port);
      const printer = printerAt(queue, {}, 500);
      expect((await printer.send()).job).toBe('unknown');
      await expectEmpty(queue);
      await expect.poll(() => printer.check()).toBe('no-status');
    },
  );

  test('a printer that resets the link in mid-job gets the job once', async () => {
    let connections = 0;
    const port = await onSocket(
      { hear: () => (port.cut(), Buffer.alloc(0)) },
      () => ++connections > 0,
    );
    const queue = await cups.addQueue(port.port);
    expect(['sent', 'unknown']).toContain((await printerAt(queue).send()).job);
    await expectEmpty(queue);
    expect(connections).toBe(1);
  });

  test('a job that somebody cancels is not taken for sent', async () => {
    const queue = await cups.addQueue(await freePort());
    const result = printerAt(queue).send();
    await expect.poll(() => cups.jobsIn(queue)).toHaveLength(1);
    await cups.run('cancel', /-(\d+) /.exec((await cups.jobsIn(queue))[0]!)![1]!);
    expect((await result).job).toBe('unknown');
  });

  test("a job left by an earlier run is cancelled, and other people's jobs are not", async () => {
    const queue = await cups.addQueue(await freePort());
    await cups.run('cupsdisable', queue);
    const kept = ['Minutes', 'Foyer badge B until 2999-01-01T00:00:00.000Z'];
    for (const title of ['Foyer badge A until 2020-01-01T00:00:00.000Z', ...kept]) {
      await cups.run('lp', '-d', queue, '-t', title, '-o', 'raw', import.meta.filename);
    }
    await printerAt(queue).check();
    expect((await spooler().look(queue)).jobs.map(({ title }) => title)).toEqual(kept);
  });

  test.each(['server', 'socket'] as const)(
    "queues are listed from the system's own CUPS %s",
    async (way) => {
      const queue = await cups.addQueue(await freePort());
      vi.stubEnv('CUPS_SERVER', cups[way]);
      onTestFinished(() => void vi.unstubAllEnvs());
      expect(
        await findPrinters({
          usb: async () => [],
          spooler: cupsSpooler(PATIENT),
          timeouts: PATIENT,
        }),
      ).toContainEqual({
        transport: 'system',
        address: `system:${queue}`,
        label: queue,
      });
    },
  );
});

// The scripts themselves need Windows. This is all that lies on our side of PowerShell.
describe('through a stand-in for PowerShell', () => {
  const QUEUE = `Zebra "è" '; Remove-Item $(x) & \`%PATH%`;
  const IDLE = { offline: false, status: 0, jobs: [] };
  const HOLDING = { ...IDLE, jobs: [{ id: 7, title: 'Badge', status: 0x10 }] };

  /** It gives the answers in turn, and fails once they are used up. */
  function standIn(
    answers: unknown[],
    given: Partial<PrinterSettings> = {},
    spool = PATIENT.spool,
  ) {
    const folder = scratchFolder();
    const [program, log] = [join(folder, 'powershell.cjs'), join(folder, 'calls.json')];
    writeFileSync(log, '[]');
    writeFileSync(
      program,
      `#!${process.execPath}
      const fs = require('node:fs');
      const log = ${JSON.stringify(log)};
      const calls = JSON.parse(fs.readFileSync(log));
      const { FOYER_QUEUE: queue, FOYER_FILE: file, FOYER_JOB: job } = process.env;
      const bytes = file && fs.readFileSync(file, 'latin1');
      fs.writeFileSync(log, JSON.stringify([...calls, { words: process.argv.slice(2), queue, file, job, bytes }]));
      const answer = JSON.stringify(${JSON.stringify(answers)}[calls.length]);
      console.log(Buffer.from(answer).toString('base64'));`,
      { mode: 0o755 },
    );
    const spooler = windowsSpooler(PATIENT, program);
    const scriptOf = (words: string[]) =>
      Object.entries(WINDOWS_SCRIPTS).find(
        ([, script]) => script === Buffer.from(words[3]!, 'base64').toString('utf16le'),
      )?.[0];
    const calls = (): Record<string, string>[] =>
      JSON.parse(readFileSync(log, 'utf8')).map((call) => ({
        ...call,
        script: scriptOf(call.words),
      }));
    const timeouts = { ...PATIENT, spool };
    return {
      spooler,
      calls,
      printer: printerFor({ address: `system:${QUEUE}`, ...given }, { spooler, timeouts }),
    };
  }

  test.each([
    ['zpl', 'raw', /^\^XA.*\^XZ\n$/s],
    ['pdf', 'pdf', /^%PDF-/],
  ] as const)(
    'a %s job and its printer are data to a fixed script',
    async (language, script, content) => {
      const { printer, calls } = standIn([IDLE, 7, HOLDING, IDLE], { language });
      expect(await printer.send()).toEqual(SENT);
      expect(calls()).toMatchObject(
        ['look', script, 'look', 'look'].map((name) => ({
          script: name,
          queue: QUEUE,
          words: { length: 4 },
        })),
      );
      expect(calls()[1]!.bytes).toMatch(content);
      expect(existsSync(calls()[1]!.file!)).toBe(false);
    },
  );

  test.each([
    [[{ ...IDLE, offline: true }], 'unreachable'],
    [[{ ...IDLE, status: 0x12 }], 'paper-out'],
    [[], 'unreachable'],
  ])('a queue that answers %j gets no job', async (answers, state) => {
    expect(await standIn(answers).printer.send()).toEqual({ job: 'waiting', printer: state });
  });

  test.each([
    [HOLDING, 0, 'busy'],
    [{ ...HOLDING, status: 0x10 }, PATIENT.spool, 'paper-out'],
  ])('a job that is stuck in the queue is cancelled by its id', async (stuck, spool, state) => {
    const { printer, calls } = standIn([IDLE, 7, stuck, true], {}, spool);
    expect(await printer.send()).toEqual({ job: 'unknown', printer: state });
    expect(calls().at(-1)).toMatchObject({ script: 'cancel', job: '7' });
  });

  test('a script that dies while it hands a job over leaves the job unknown', async () => {
    const { printer, calls } = standIn([IDLE]);
    expect((await printer.send()).job).toBe('unknown');
    expect(calls().map(({ script }) => script)).toEqual(['look', 'raw', 'look']);
  });

  test('queues are listed by name', async () => {
    expect(await standIn([[QUEUE]]).spooler.list()).toEqual([QUEUE]);
  });
});
