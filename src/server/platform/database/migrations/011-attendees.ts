export const attendees = (): string => `SELECT 1;`;
