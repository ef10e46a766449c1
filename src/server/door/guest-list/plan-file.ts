import { readGuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { readFile, type FileToRead, type Read } from '#server/formats/table/open-file.ts';
import type { Known, KnownTicket } from './matching/known.ts';
import { planImport } from './matching/plan.ts';
import { reportOn, type GuestReport } from './report.ts';
import { toBatches, type Batch } from './staged.ts';

export interface Planned {
  report: GuestReport;
  batches: Batch[];
}

export interface Task extends Omit<Known, 'tickets'> {
  file: FileToRead;
  /** The tickets, as pages of JSON. */
  pages: string[];
}

export function planFile({ file, pages, ...known }: Task): Read<Planned> {
  const tickets = pages.flatMap((page) => JSON.parse(page) as KnownTicket[]);
  const { content: plan, ...read } = readFile(file, (open) =>
    planImport(readGuestList(open), { ...known, tickets }, open.ask),
  );
  const content = { report: reportOn(plan, read.reading), batches: toBatches(plan.writes) };
  return { ...read, content };
}
