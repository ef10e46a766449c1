import { inThread } from '#server/platform/pool.ts';
import type { BadgeContent } from '#shared/badge/content.ts';
import type { Paper } from '#shared/badge/sheets.ts';

export const drawSheetsInThread = inThread(
  import.meta.url,
  async ({ groups, paper }: { groups: BadgeContent[][]; paper: Paper }, report) =>
    (await import('#badge/sheets.ts')).sheetsToPdf(groups, paper, report),
);
