import { setTimeout as sleep } from 'node:timers/promises';
import { drawBadge } from '#badge/draw.ts';
import { isTrouble, type PrinterState } from '#shared/printing.ts';
import { SECOND } from '#shared/time.ts';
import type { PrinterLanguage } from './languages/language.ts';
import type { Link, OpenLink } from './link.ts';
import type { Printer, PrintResult, StatusMemory } from './printer.ts';

const CONFIRM_TIMEOUT = 20 * SECOND;
const CONFIRM_INTERVAL_MS = 100;

/** A printer that speaks a language over a two-way link. */
export function createLinkedPrinter(
  open: OpenLink,
  language: PrinterLanguage,
  memory: StatusMemory,
  dpi: number,
): Printer {
  /** It was asked and said nothing, so a job need not wait to ask again. */
  let mute = false;

  async function stateOf(link: Link): Promise<PrinterState> {
    const report = await language.askStatus(link);
    if (report) memory.noteAnswer();
    mute = !memory.hasAnswered();
    return report ? (report.trouble ?? 'ready') : mute ? 'no-status' : 'silent';
  }

  async function confirm(link: Link): Promise<PrintResult> {
    const deadline = performance.now() + CONFIRM_TIMEOUT;
    let printer: PrinterState = 'busy';
    while (performance.now() < deadline) {
      const report = await language.askStatus(link);
      // The last label of a roll comes out whole, and only then is the paper out.
      if (report && !report.working)
        return { job: 'confirmed', printer: report.trouble ?? 'ready' };
      if (report?.trouble) return { job: 'unknown', printer: report.trouble };
      // A printer hard at work may miss one question, but not two in a row.
      if (!report && printer === 'silent') break;
      printer = report ? 'busy' : 'silent';
      await sleep(CONFIRM_INTERVAL_MS);
    }
    return { job: 'unknown', printer };
  }

  return {
    async check(signal) {
      let link: Link | undefined;
      try {
        link = await open(signal);
        return await stateOf(link);
      } catch {
        return 'unreachable';
      } finally {
        link?.drop();
      }
    },

    async print(badge, commit) {
      let link: Link | undefined;
      let committed = false;
      try {
        const bytes = language.encode(drawBadge(badge, dpi));
        link = await open();
        const printer = mute ? 'no-status' : await stateOf(link);
        committed = !isTrouble(printer) && commit();
        if (!committed) return { job: 'waiting', printer };
        await link.write(bytes);
        if (printer === 'ready') return await confirm(link);
        await link.finish();
        return { job: 'sent', printer };
      } catch {
        return { job: committed ? 'unknown' : 'waiting', printer: 'unreachable' };
      } finally {
        link?.drop();
      }
    },
  };
}
