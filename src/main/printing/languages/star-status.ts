import type { Link } from '#main/printing/link.ts';
import { troubleIn, type StatusDialogue, type StatusReport, type TroubleBits } from './language.ts';

const QUESTION = Uint8Array.of(0x1b, 0x06, 0x01);
/** ETB waits its turn behind the job, and then moves a counter in the status on by one. */
const END_MARK = Uint8Array.of(0x17);
const COUNTER_BYTE = 7;
const SHORTEST = 7;

const TROUBLES: TroubleBits = [
  [2, 0x20, 'head-open'],
  [5, 0x08, 'paper-out'],
  [3, 0x0c, 'jammed'],
  [3, 0x40, 'too-hot'],
  [3, 0x20, 'fault'],
  [4, 0x0a, 'fault'],
  [2, 0x08, 'paused'],
];

interface StarReport extends StatusReport {
  /** Older models have none. */
  counter: number | undefined;
}

/** The last whole status in a reply: a printer may also send them unasked. */
export function parseStarStatus(reply: Buffer): StarReport | null {
  for (let start = reply.length - SHORTEST; start >= 0; start -= 1) {
    const header = reply[start] ?? 0;
    if ((header & 0x91) !== 0x01) continue;
    const length = ((header >> 2) & 0x18) | ((header >> 1) & 0x07);
    const frame = reply.subarray(start, start + length);
    if (length < SHORTEST || frame.length < length) continue;
    if (frame.subarray(2).some((byte) => byte & 0x91)) continue;
    return { trouble: troubleIn(frame, TROUBLES), counter: frame[COUNTER_BYTE] };
  }
  return null;
}

const ask = async (link: Link, waitMs: number): Promise<StarReport | null> =>
  parseStarStatus(await link.ask(QUESTION, (reply) => parseStarStatus(reply) !== null, waitMs));

export const starStatus: StatusDialogue = {
  ask,
  async follow(link, waitMs) {
    const before = (await ask(link, waitMs))?.counter;
    await link.write(END_MARK);
    return async () => {
      const report = await ask(link, waitMs);
      if (!report) return null;
      const moved = before !== undefined && report.counter !== before;
      return { trouble: report.trouble, badge: moved ? 'out' : 'unseen' };
    };
  },
};
