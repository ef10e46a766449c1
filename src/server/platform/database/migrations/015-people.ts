export const people = (): string => `SELECT 1;`;
