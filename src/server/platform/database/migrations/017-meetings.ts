export const meetings = (): string => `SELECT 1;`;
