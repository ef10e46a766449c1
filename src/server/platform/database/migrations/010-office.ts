export const office = (): string => `SELECT 1;`;
