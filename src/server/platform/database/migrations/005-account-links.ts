export const accountLinks = (): string => `
  ALTER TABLE accounts ADD COLUMN locale text;
  ALTER TABLE tickets ADD COLUMN account_id integer REFERENCES accounts;
  CREATE INDEX tickets_by_account ON tickets (account_id) WHERE account_id IS NOT NULL;
`;
