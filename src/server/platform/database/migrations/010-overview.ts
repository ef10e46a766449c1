export const overview = ({ serialKey }: { serialKey: string }): string => `
  ALTER TABLE tickets ADD COLUMN created_at bigint;

  CREATE TABLE audit_entries (
    id ${serialKey},
    edition_id integer REFERENCES editions ON DELETE CASCADE,
    account_id integer REFERENCES accounts,
    action text NOT NULL,
    subject text,
    at bigint NOT NULL
  );
  CREATE INDEX audit_entries_by_edition ON audit_entries (edition_id, id);
  CREATE INDEX audit_entries_by_account ON audit_entries (account_id);
`;
