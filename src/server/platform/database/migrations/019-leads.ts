export const leads = (): string => `SELECT 1;`;
