export const kioskAlerts = (): string => `SELECT 1;`;
