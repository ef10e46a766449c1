export const tokenSuccessors = (): string => `
ALTER TABLE refresh_tokens ADD COLUMN parent_hash text;
ALTER TABLE refresh_tokens ADD COLUMN given_up integer NOT NULL DEFAULT 0;
`;
