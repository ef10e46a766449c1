export const news = (): string => `SELECT 1;`;
