// Writes one of each stored format, as this version makes it, to tests/fixtures/stored/NAME.
// Run it once for each release, with `npm run samples -- NAME`, and never change what it wrote.
import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { createJobStore, FIRST_JOB_TABLES } from '#main/printing/job-store.ts';
import { openAttempts } from '#main/station/kiosk-attempts.ts';
import { backUp } from '#server/backup/back-up.ts';
import { testBadge } from '#shared/badge/content.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { DEMO_ADMIN_EMAIL, DEMO_PASSWORD } from '#shared/demo.ts';
import { openSqlite, statementCache } from '#sqlite/open.ts';
import startDisplay from '#support/display.ts';
import { launchApp } from '#support/electron.ts';

const samples = join(import.meta.dirname, '../fixtures/stored', process.argv[2]!);
mkdirSync(samples);
using scratch = mkdtempDisposableSync(join(tmpdir(), 'foyer-samples-'));
const data = scratch.path;
const now = Date.now();

// A desk of the demo, with a walk-in that it has not sent and a badge that it could not print.
const stopDisplay = await startDisplay();
const { app, page, kill } = await launchApp(data, '--demo', '--printer=tcp://127.0.0.1:1');
await page.getByRole('textbox', { name: 'Email' }).fill(DEMO_ADMIN_EMAIL);
await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
await page.keyboard.press('Enter');
await page.getByText(/\d+ of \d+ checked in/).waitFor();
const call = async (name: string, input?: unknown) =>
  (await page.evaluate<{ value: never }>(`foyer.call('${name}', ${JSON.stringify(input)})`)).value;
await backUp({ dataFolder: data }, join(samples, 'event.foyer-backup'), now);
const processes = await app.evaluate((electron) => electron.app.getAppMetrics());
process.kill(processes.find(({ name }) => name === 'Foyer hub')!.pid, 'SIGSTOP');
const blank = { email: null, company: null, role: null, ticketTypeId: null, status: 'valid' };
const walkIn: { id: string } = await call('desk.registerWalkIn', {
  ...blank,
  firstName: 'Unsent',
  lastName: 'Walkin',
});
await call('desk.scan', { ticketId: walkIn.id });
writeFileSync(join(samples, 'desk-settings.json'), await call('settings.export'));
await app.evaluate(
  ({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  },
  join(samples, 'desk.foyer-scans.json'),
);
await call('closing.export');
await kill();
stopDisplay();

const settings = readFileSync(join(data, 'settings.json'));
writeFileSync(join(samples, 'settings.json'), settings);
writeFileSync(join(samples, 'template.json'), JSON.stringify(DEFAULT_TEMPLATE));
openAttempts(join(samples, 'kiosk.json'), () => now).spend('pin', 'sample');

const queue = openSqlite(join(data, 'print-server.db'), [FIRST_JOB_TABLES]);
const badge = testBadge({ template: DEFAULT_TEMPLATE, eventName: 'Sample' });
const job = { id: 'sample', printerId: 'main', remote: true, ticketId: null, name: 'Sample' };
createJobStore(statementCache(queue)).add({ ...job, badge, createdAt: now });
queue.close();

const rows: Record<string, object> = {};
for (const name of ['hub.db', 'station.db', 'print-server.db']) {
  const database = new Sqlite(join(data, name));
  database.prepare('VACUUM INTO ?').run(join(data, `whole-${name}`));
  writeFileSync(join(samples, `${name}.gz`), gzipSync(readFileSync(join(data, `whole-${name}`))));
  const tables = database.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck();
  const count = (table: unknown) =>
    database
      .prepare(`SELECT count(*) FROM "${String(table)}"`)
      .pluck()
      .get();
  rows[name] = Object.fromEntries(tables.all().map((table) => [table, count(table)]));
  database.close();
}
writeFileSync(join(samples, 'contents.json'), `${JSON.stringify({ now, rows }, null, 2)}\n`);
