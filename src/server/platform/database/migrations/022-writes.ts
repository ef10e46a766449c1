export const writes = (): string => `
CREATE TABLE answers (
  id text PRIMARY KEY,
  edition_id integer,
  sealed text NOT NULL,
  expires_at bigint NOT NULL
);
CREATE INDEX answers_by_expiry ON answers (expires_at);

ALTER TABLE audit_entries ADD COLUMN by_console integer NOT NULL DEFAULT 0;

-- Jobs had no switch, and showed in every edition.
UPDATE editions SET settings =
  replace(replace(settings, '"modules":["', '"modules":["JOBS","'), '"modules":[]', '"modules":["JOBS"]');
`;
