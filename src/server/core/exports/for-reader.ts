// A table as a person wants it: in their language and on the event's clock. Programs get its keys and UTC.
import {
  pagesOf,
  type ExportRow,
  type ExportTable,
  type Value,
} from '#server/formats/table/export-table.ts';
import { en } from '#shared/generated/texts.ts';
import type { Locale } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { wallClock } from '#shared/time.ts';

const isTime = (column: string): boolean =>
  /^(at|start|end|firstEntry|lastExit|validFrom|validUntil|.+At)$/.test(column);
const hasHeading = (column: string): column is keyof typeof en.columns =>
  Object.hasOwn(en.columns, column);

export function forReader(table: ExportTable, locale: Locale, timezone: string): ExportTable {
  const { t } = createTranslator(locale);
  const figure = new Intl.NumberFormat(locale, { useGrouping: false });
  function cellOf(column: string, value: Value): Value {
    if (typeof value === 'boolean') return t(value ? 'attendees.yes' : 'attendees.no');
    if (typeof value === 'number') return figure.format(value);
    if (typeof value !== 'string') return value;
    return isTime(column)
      ? wallClock(Date.parse(value), timezone)
      : (table.words?.[column]?.(t, value) ?? value);
  }
  async function* rows(): AsyncGenerator<ExportRow[]> {
    for await (const page of pagesOf(table))
      yield page.map(({ values, custom }) => ({
        values: Object.fromEntries(
          table.columns.map((column) => [
            headingOf(column),
            cellOf(column, values[column] ?? null),
          ]),
        ),
        custom,
      }));
  }
  const headings = new Map(
    table.columns.map((column) => [column, hasHeading(column) ? t(`columns.${column}`) : column]),
  );
  const headingOf = (column: string): string => headings.get(column) ?? column;
  return { columns: [...headings.values()], rows };
}
