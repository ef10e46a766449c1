// Kills a real station and a real hub with SIGKILL at random moments, and then counts the damage.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { createPairingCode, pairStation } from '#server/door/roster/stations/pairing.ts';
import { openHub } from '#server/features.ts';
import { sha256Hex } from '#shared/codes.ts';
import { withOnePrinter } from '#shared/print-settings.ts';
import { freePort } from './network.ts';
import { startZebra } from './zebra.ts';

const FOYER = join(import.meta.dirname, '../../bin/foyer.js');
const STATION = join(import.meta.dirname, 'crash-station.ts');
const LONGEST_LIFE_MS = 400;

function start(args: string[], onLine: (line: string) => void = () => {}) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout).on('line', onLine);
  return {
    closed,
    spoke: Promise.race([once(lines, 'line'), closed]),
    kill: () => (child.kill('SIGKILL'), closed),
  };
}

/** `data` is an empty folder. Every count but `shown` and `asked` must be zero. */
export async function crashRepeatedly(data: string, kills: number, seed: number) {
  const foyer = async (...args: string[]) => {
    const env = { ...process.env, FOYER_ADMIN_PASSWORD: 'crash test' };
    const options = { env, maxBuffer: Infinity };
    return (await promisify(execFile)(process.execPath, [FOYER, ...args, '--data', data], options))
      .stdout;
  };
  const rows = Array.from({ length: kills * 200 }, (_, row) => `G${row},CODE-${row}`);
  writeFileSync(join(data, 'guests.csv'), ['Last name,Code', ...rows].join('\n'));
  await foyer('init', '--name', 'Crash Conf', '--admin-email', 'admin@example.com');
  await foyer('import', 'attendees', join(data, 'guests.csv'));
  const own = await openHub({ dataFolder: data });
  const credential = await pairStation(own, await createPairingCode(own, 1, 'desk'));
  await own.close();

  const [port, zebra] = [await freePort(), await startZebra()];
  const shown: { row: number; scanId: string; verdict: string }[] = [];
  const startHub = () => start([FOYER, 'serve', '--data', data, '--port', String(port)]);
  const startStation = (finish: boolean, onLine: (line: string) => void) => {
    const options = {
      finish,
      credential,
      from: (shown.at(-1)?.row ?? -1) + 1,
      origin: `http://127.0.0.1:${port}`,
      file: join(data, 'station.db'),
      printing: withOnePrinter({ address: zebra.address }),
    };
    return start([STATION, JSON.stringify(options)], onLine);
  };
  const startScanning = () => startStation(false, (line) => shown.push(JSON.parse(line)));

  let hub = startHub();
  await hub.spoke;
  let station = startScanning();
  let jobs: { state: string; code: string; ticket: string }[] = [];
  try {
    const blow = fc.record({
      victim: fc.constantFrom('station', 'hub', 'both'),
      after: fc.nat(LONGEST_LIFE_MS),
    });
    for (const { victim, after } of await fc.sample(blow, {
      seed,
      numRuns: kills,
      unbiased: true,
    })) {
      await Promise.all([hub.spoke, station.spoke]);
      await sleep(after);
      await Promise.all([victim !== 'hub' && station.kill(), victim !== 'station' && hub.kill()]);
      if (victim !== 'station') hub = startHub();
      if (victim !== 'hub') station = startScanning();
    }
    await Promise.all([station.kill(), hub.spoke]);
    station = startStation(true, (line) => (jobs = JSON.parse(line)));
    await station.closed;
  } finally {
    await Promise.all([station.kill(), hub.kill(), zebra.switchOff()]);
  }

  const scans: { id: string; code: string; verdict: string }[] = JSON.parse(
    await foyer('export', 'scans'),
  );
  const stored = new Map(scans.map(({ id, verdict }) => [id, verdict]));
  const entries = scans.filter(({ verdict }) => verdict === 'admitted').map(({ code }) => code);
  const repeats = (values: string[]) => values.length - new Set(values).size;
  const inState = (...states: string[]) => jobs.filter(({ state }) => states.includes(state));
  const accounted = new Set(inState('sent', 'confirmed', 'unknown').map(({ ticket }) => ticket));
  return {
    shown: shown.length,
    /** Badges of which staff are asked whether they came out. */
    asked: inState('unknown').length,
    lost: shown.filter(({ scanId, verdict }) => stored.get(scanId) !== verdict).length,
    doubled: repeats(entries),
    printedTwice: repeats(zebra.jobs.map(sha256Hex)) + repeats(jobs.map(({ ticket }) => ticket)),
    dropped:
      entries.filter((code) => !accounted.has(code.replace('CODE-', 'G'))).length +
      Math.max(0, inState('sent', 'confirmed').length - zebra.jobs.length),
  };
}
