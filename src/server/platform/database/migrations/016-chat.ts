export const chat = (): string => `SELECT 1;`;
