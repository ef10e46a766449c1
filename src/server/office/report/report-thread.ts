import { inThread } from '#server/platform/pool.ts';
import type { Section } from './figures.ts';

interface Report {
  format: 'pdf' | 'xlsx';
  locale: string;
  title: string;
  subtitle: string;
  sections: Section[];
}

async function toWorkbook({ sections }: Report): Promise<Uint8Array> {
  const { utils, write } = await import('xlsx');
  const book = utils.book_new();
  for (const { title, head, rows } of sections)
    utils.book_append_sheet(
      book,
      { ...utils.aoa_to_sheet([head, ...rows]), '!cols': head.map(() => ({ wch: 22 })) },
      title,
    );
  return write(book, { type: 'buffer', bookType: 'xlsx' }) as Buffer;
}

async function toPdf({ sections, locale, ...titles }: Report): Promise<Uint8Array> {
  const tables = sections.map(({ rows, ...section }) => {
    const hasDecimals = (at: number): boolean => rows.some((row) => !Number.isInteger(row[at]));
    const digits = section.head.map((_, at) => ({
      minimumFractionDigits: hasDecimals(at) ? 2 : 0,
    }));
    return {
      ...section,
      labels: rows[0]?.findIndex((cell) => typeof cell === 'number') ?? 0,
      rows: rows.map((row) =>
        row.map((cell, at) =>
          typeof cell === 'number' ? cell.toLocaleString(locale, digits[at]) : cell,
        ),
      ),
    };
  });
  return (await import('#badge/table-pdf.ts')).tablesToPdf({ ...titles, tables });
}

export const writeReportInThread = inThread(import.meta.url, (report: Report) =>
  report.format === 'pdf' ? toPdf(report) : toWorkbook(report),
);
