export const stationReports = (): string => `SELECT 1;`;
