// A printer of any language at the far end of any link, written from the wire formats. It knows one
// job, and prints only when exactly those bytes arrive; what the bytes mean is for the decoders.
import { encodeBadge } from '#main/printing/encode-badge.ts';
import type { PrinterLanguageName } from '#shared/printer-settings.ts';
import { settingsOf, SMALL_BADGE } from './printing.ts';

export const WIRE_LANGUAGES = ['zpl', 'escpos', 'star', 'tspl', 'brother-ql'] as const;
export type WireLanguage = Exclude<PrinterLanguageName, 'pdf'>;

type Fault = 'paper-out' | 'head-open' | null;

export function brotherFrame(fault: Fault, kind = 0, width = 62) {
  const frame = Buffer.alloc(32);
  frame.set([0x80, 0x20, 0x42]);
  frame.set([fault === 'paper-out' ? 0x01 : 0, fault === 'head-open' ? 0x10 : 0, width, 0x0a], 8);
  frame[18] = kind;
  return frame;
}

export async function emulatePrinter(language: WireLanguage) {
  const job = await encodeBadge(SMALL_BADGE, settingsOf({ language }));
  let received = Buffer.alloc(0);
  let counter = 0;
  let atWork = false;
  let held = false;

  const printer = {
    job,
    printed: 0,
    /** Some of a job has arrived. */
    started: false,
    fault: null as Fault,
    mute: false,
    /** Whether it tells of jobs as well as of faults. */
    tellsOfJobs: true,
    rollWidth: 62,
    /** Called once, when the first bytes of a job arrive. */
    onJob: () => {},
    /** Takes bytes, and gives what the printer says to them. */
    hear(bytes: Uint8Array): Buffer {
      received = Buffer.concat([received, bytes]);
      const said: (Buffer | string | number[])[] = [];
      for (let known; (known = commands.find(([command]) => begins(command)));) {
        if (known[0] === job) noticeJob();
        received = received.subarray(known[0].length);
        said.push(known[1]());
      }
      if (received.length > 0 && commands.slice(1).every(([command]) => !mayBecome(command))) {
        noticeJob();
      }
      return Buffer.concat(printer.mute ? [] : said.map((part) => Buffer.from(part as string)));
    },
  };

  const begins = (command: Buffer) => received.subarray(0, command.length).equals(command);
  const mayBecome = (command: Buffer) => command.subarray(0, received.length).equals(received);
  const when = (fault: Fault, bits: number) => (printer.fault === fault ? bits : 0);
  const hex = (text: string) => Buffer.from(text, 'hex');

  function noticeJob() {
    if (printer.started) return;
    printer.started = true;
    printer.onJob();
  }

  function takeJob() {
    held = printer.fault !== null;
    atWork = !held && printer.tellsOfJobs;
    if (!held) printer.printed += 1;
    if (language !== 'brother-ql') return '';
    return Buffer.concat([brotherFrame(null, 6), brotherFrame(printer.fault, held ? 2 : 1)]);
  }

  function tsplStatus() {
    const status = when('head-open', 0x01) | when('paper-out', 0x04) | (atWork ? 0x20 : 0);
    atWork = false;
    return [status];
  }

  const zplStatus = () =>
    [
      `030,${when('paper-out', 1)},0,0609,00${Number(held)},0,0,0,000,0,0,0`,
      `001,0,${when('head-open', 1)},0,0,2,4,0,00000000,1,000`,
      '1234,0',
    ].reduce((reply, frame) => `${reply}\x02${frame}\x03\r\n`, '');

  const questions: Record<WireLanguage, [Buffer, () => Buffer | string | number[]][]> = {
    zpl: [
      [Buffer.from('~HS'), zplStatus],
      [Buffer.from('~HQES'), () => ''],
    ],
    escpos: [
      [hex('100401'), () => [printer.fault ? 0x1e : 0x16]],
      [hex('100402'), () => [0x12 | when('head-open', 0x04) | when('paper-out', 0x20)]],
      [hex('100403'), () => [0x12]],
      [hex('100404'), () => [0x12 | when('paper-out', 0x6c)]],
      [hex('1d7201'), () => (atWork ? [0x00] : '')],
    ],
    star: [
      [
        hex('1b0601'),
        () => [0x23, 0x86, when('head-open', 0x28), 0, 0, when('paper-out', 0x0c), 0, counter, 0],
      ],
      [hex('17'), () => ((counter ^= atWork ? 0x02 : 0), '')],
    ],
    tspl: [[hex('1b213f'), tsplStatus]],
    'brother-ql': [
      [hex(`${'00'.repeat(400)}1b6953`), () => brotherFrame(printer.fault, 0, printer.rollWidth)],
    ],
  };
  const commands: (typeof questions)['zpl'] = [[job, takeJob], ...questions[language]];
  return printer;
}

export type EmulatedPrinter = Awaited<ReturnType<typeof emulatePrinter>>;
