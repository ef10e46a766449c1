import { execFileSync } from 'node:child_process';
import type { ElectronApplication } from 'playwright';
import { encodeBadge } from '#main/printing/encode-badge.ts';
import { testBadge } from '#shared/badge/content.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { printerSettingsSchema } from '#shared/printer-settings.ts';
import { startZebra } from '#support/zebra.ts';
import { LARGE, openDesk, scanTicket } from './event.ts';
import { now, spread, timed, type Figure } from './figures.ts';

const WARM_UP = 5;
const BADGES = 100;
const DPI = 300;

async function repeated(
  count: number,
  measure: (turn: number) => Promise<number>,
): Promise<number[]> {
  const times: number[] = [];
  for (let turn = 0; turn < WARM_UP + count; turn += 1) times.push(await measure(turn));
  return times.slice(WARM_UP);
}

/** The usual way to print a badge from Electron: a page that is already loaded, to PDF, to dots. */
async function chromiumBaseline(app: ElectronApplication): Promise<number[]> {
  const window = await app.evaluateHandle(async ({ BrowserWindow }) => {
    const hidden = new BrowserWindow({ show: false });
    await hidden.loadURL(
      'data:text/html,<p>Benchmark Conf<hr><h1>Test</h1><h2>Surname</h2><p>Company<p>Role<p>Full pass',
    );
    return hidden;
  });
  return repeated(30, () =>
    timed(async () => {
      const pdf = await window.evaluate(async ({ webContents }) =>
        (
          await webContents.printToPDF({
            pageSize: { width: 4, height: 3 },
            margins: { top: 0, bottom: 0 },
          })
        ).toString('base64'),
      );
      execFileSync('pdftoppm', ['-r', String(DPI), '-mono', '-'], {
        input: Buffer.from(pdf, 'base64'),
      });
    }),
  );
}

export async function printBenchmark(): Promise<Figure[]> {
  const zebra = await startZebra();
  const badge = testBadge({ template: DEFAULT_TEMPLATE, eventName: 'Benchmark Conf' });
  const settings = printerSettingsSchema.parse({ address: zebra.address, dpi: DPI });
  const drawing = await repeated(BADGES, (turn) =>
    timed(() => encodeBadge({ ...badge, code: `${badge.code} ${turn}` }, settings)),
  );

  await using desk = await openDesk(LARGE, zebra.address, DPI);
  const toLastByte = await repeated(BADGES, async (turn) => {
    const [arrived, ended] = await Promise.all([
      zebra.nextJob().then(now),
      scanTicket(desk.page, turn * 37),
    ]);
    return arrived - ended;
  });
  await zebra.switchOff();

  const baseline = `printToPDF and pdftoppm: ${spread(await chromiumBaseline(desk.app))}`;
  return [
    {
      work: 'Scan to last byte at the printer, 300 dpi, 100,000 tickets',
      measured: spread(toLastByte),
      baseline,
    },
    { work: 'Drawing and encoding alone', measured: spread(drawing), baseline },
  ];
}
