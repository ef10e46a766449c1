export const profiles = (): string => `SELECT 1;`;
