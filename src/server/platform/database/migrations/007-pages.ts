export const pages = (): string => `SELECT 1;`;
