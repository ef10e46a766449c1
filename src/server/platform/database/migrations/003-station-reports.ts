export const stationReports = (): string => `
  CREATE TABLE station_reports (
    station_id text PRIMARY KEY REFERENCES stations ON DELETE CASCADE,
    at bigint NOT NULL,
    unsent integer NOT NULL,
    rejected integer NOT NULL,
    printer text NOT NULL,
    version text NOT NULL,
    clock_offset_ms bigint NOT NULL
  );
`;
