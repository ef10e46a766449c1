import type { StationReport } from '#shared/station-report.ts';

export interface StationReportTables {
  /** Each station's latest, with the hub's time of its arrival. */
  stationReports: StationReport & { stationId: string; at: number };
}
