import { isFeed, readFeed } from '#server/formats/guest-list/feed.ts';
import { readGuestList, type GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import {
  readFile,
  readPlainly,
  type FileToRead,
  type Read,
} from '#server/formats/table/open-file.ts';
import type { Known, KnownTicket } from './matching/known.ts';
import { planImport, type ImportPlan } from './matching/plan.ts';
import { reportOn, type GuestReport } from './report.ts';
import { toBatches, type Batch } from './staged.ts';

export interface Planned {
  report: GuestReport;
  batches: Batch[];
  /** The tickets whose dates the list has changed. */
  windows: { id: string; window: [from: number | null, until: number | null] }[];
}

export interface Task extends Omit<Known, 'tickets'> {
  file: FileToRead;
  /** The tickets, as pages of JSON. */
  pages: string[];
}

export function planFile({ file, pages, ...known }: Task): Read<Planned> {
  const tickets = pages.flatMap((page) => JSON.parse(page) as KnownTicket[]);
  const planOf = (list: GuestList, ask: Ask): ImportPlan =>
    planImport(list, { ...known, tickets }, ask);
  const { content: plan, ...read } = isFeed(file.bytes)
    ? readPlainly(file, (ask) => planOf(readFeed(file.bytes), ask))
    : readFile(file, (open) => planOf(readGuestList(open), open.ask));
  const windows = plan.writes.flatMap(({ before, after: { id, imported } }) =>
    imported?.window && String(imported.window) !== String(before?.imported?.window ?? [null, null])
      ? [{ id, window: imported.window }]
      : [],
  );
  const content = {
    report: reportOn(plan, read.reading),
    batches: toBatches(plan.writes),
    windows,
  };
  return { ...read, content };
}
