export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'xls', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What can be downloaded. The hub's registry must have a loader for each. */
export const EXPORT_TABLES = [
  'attendees',
  'scans',
  'no-shows',
  'codes',
  'programme',
  'talk-figures',
  'audit',
] as const;
export type ExportTableName = (typeof EXPORT_TABLES)[number];

export const DEFAULT_EXPORT_FORMAT = 'xls' satisfies ExportFormat;
export const EXPORT_DEBOUNCE_MS = 500;

export const exportFileName = (format: ExportFormat): string => `data.${format}`;

export const exportPath = (editionId: number | string, table: string): string =>
  `/v1/editions/${editionId}/exports/${table}`;
