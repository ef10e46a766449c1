export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'xls', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export type { ExportTableName } from './generated/export-tables.ts';

/** What narrows a table, such as its filters. Its loader checks them. */
export type ExportParams = Record<string, string | undefined>;

/** The guest list's own columns, which an import knows again. Custom fields follow them. */
export const ATTENDEE_COLUMNS = [
  'firstName',
  'lastName',
  'email',
  'company',
  'role',
  'ticketType',
  'code',
  'status',
  'note',
] as const;

/** They come between the two, and an import leaves them out. */
export const ATTENDEE_TIMES = ['validFrom', 'validUntil', 'arrivedAt'] as const;

export const DEFAULT_EXPORT_FORMAT = 'xls' satisfies ExportFormat;
export const EXPORT_DEBOUNCE_MS = 500;

export const exportFileName = (format: ExportFormat): string => `data.${format}`;

export const exportPath = (editionId: number | string, table: string): string =>
  `/v1/editions/${editionId}/exports/${table}`;

export const REPORT_FORMATS = ['pdf', 'xlsx'] as const;
export const reportPath = (editionId: number | string): string =>
  `/v1/editions/${editionId}/report`;

export const SHEET_NAME = 'Sheet1';

export const CSV_SEPARATORS = [',', ';'] as const;
export type CsvSeparator = (typeof CSV_SEPARATORS)[number];

/** Excel splits at semicolons wherever a comma marks the decimals. */
export const separatorIn = (locale: string): CsvSeparator =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
