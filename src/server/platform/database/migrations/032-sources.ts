export const sources = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE sources (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    url text NOT NULL,
    token text NOT NULL,
    following integer NOT NULL,
    lists text NOT NULL,
    progress text NOT NULL,
    previewed text,
    check_ins_since text,
    read_at bigint,
    not_before bigint NOT NULL,
    trouble text,
    UNIQUE (edition_id, url)
  );

  CREATE TABLE source_scans (
    scan_id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    list_id integer NOT NULL,
    state text NOT NULL,
    reason text
  );
  CREATE INDEX source_scans_by_state ON source_scans (edition_id, state);
  CREATE INDEX tickets_by_source_id ON tickets (edition_id, source_id);

  CREATE TABLE api_keys (
    hash text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    account_id integer NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
    made_by integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    role text NOT NULL,
    expires_at bigint NOT NULL
  );

  CREATE INDEX jobs_by_recipient ON jobs (about);

  ALTER TABLE video_servers ADD COLUMN username text NOT NULL DEFAULT '';
`;
