import type { Link } from '#main/printing/link.ts';
import { troubleIn, type StatusDialogue, type StatusReport, type TroubleBits } from './language.ts';

const QUESTION = Uint8Array.of(0x1b, 0x21, 0x3f);
const PRINTING = 0x20;

const TROUBLES: TroubleBits = [
  [0, 0x41, 'head-open'],
  [0, 0x04, 'paper-out'],
  [0, 0x08, 'ribbon-out'],
  [0, 0x02, 'jammed'],
  [0, 0x80, 'fault'],
  [0, 0x10, 'paused'],
];

interface TsplReport extends StatusReport {
  printing: boolean;
}

/** The answer is one byte. Anything longer comes from something else. */
export function parseTsplStatus(reply: Buffer): TsplReport | null {
  if (reply.length !== 1) return null;
  return { trouble: troubleIn(reply, TROUBLES), printing: (reply.readUInt8() & PRINTING) !== 0 };
}

const ask = async (link: Link, waitMs: number): Promise<TsplReport | null> =>
  parseTsplStatus(await link.ask(QUESTION, (reply) => reply.length > 0, waitMs));

export const tsplStatus: StatusDialogue = {
  ask,
  follow(link, waitMs) {
    // The question overtakes the job, so an idle printer proves nothing until it has been seen at work.
    let seenPrinting = false;
    return Promise.resolve(async () => {
      const report = await ask(link, waitMs);
      if (!report) return null;
      const { trouble, printing } = report;
      seenPrinting ||= printing;
      if (!seenPrinting) return { trouble, badge: 'unseen' };
      return { trouble, badge: printing || trouble ? 'coming' : 'out' };
    });
  },
};
