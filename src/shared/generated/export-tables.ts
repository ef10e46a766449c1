export type ExportTableName =
  | 'applicants'
  | 'attendees'
  | 'audit'
  | 'codes'
  | 'contacts'
  | 'leads'
  | 'meetings'
  | 'no-shows'
  | 'programme'
  | 'scans'
  | 'talk-figures';
