export const agendas = ({ serialKey }: { serialKey: string }): string => `
  ALTER TABLE talks ADD COLUMN slides_id text REFERENCES files ON DELETE SET NULL;

  CREATE TABLE saved_talks (
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    talk_id integer NOT NULL REFERENCES talks ON DELETE CASCADE,
    PRIMARY KEY (account_id, talk_id)
  );
  CREATE INDEX saved_talks_by_talk ON saved_talks (talk_id);

  CREATE TABLE talk_notes (
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    talk_id integer NOT NULL REFERENCES talks ON DELETE CASCADE,
    note text NOT NULL,
    PRIMARY KEY (account_id, talk_id)
  );

  CREATE TABLE talk_votes (
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    talk_id integer NOT NULL REFERENCES talks ON DELETE CASCADE,
    stars integer NOT NULL,
    PRIMARY KEY (talk_id, account_id)
  );

  CREATE TABLE calendar_links (
    token text PRIMARY KEY,
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    edition_id integer NOT NULL REFERENCES editions,
    UNIQUE (account_id, edition_id)
  );

  CREATE TABLE notices (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    edition_id integer NOT NULL REFERENCES editions,
    category text NOT NULL,
    tag text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    path text NOT NULL,
    created_at bigint NOT NULL,
    read_at bigint,
    UNIQUE (account_id, edition_id, tag)
  );
`;
