export interface StationReportTables {}
