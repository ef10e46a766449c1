export const placement = (): string => `SELECT 1;`;
