export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'xls', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
