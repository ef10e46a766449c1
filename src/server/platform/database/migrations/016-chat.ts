export const chat = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE conversations (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    key text,
    title text NOT NULL DEFAULT '',
    closed integer NOT NULL DEFAULT 0,
    last_seq integer NOT NULL DEFAULT 0,
    last_at bigint NOT NULL DEFAULT 0,
    version integer NOT NULL DEFAULT 0,
    UNIQUE (edition_id, kind, key)
  );

  CREATE TABLE conversation_members (
    conversation_id integer NOT NULL REFERENCES conversations ON DELETE CASCADE,
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    read_seq integer NOT NULL DEFAULT 0,
    alerted_seq integer NOT NULL DEFAULT 0,
    PRIMARY KEY (conversation_id, account_id)
  );
  CREATE INDEX conversation_members_by_account ON conversation_members (account_id);

  CREATE TABLE chat_messages (
    conversation_id integer NOT NULL REFERENCES conversations ON DELETE CASCADE,
    seq integer NOT NULL,
    version integer NOT NULL,
    account_id integer REFERENCES accounts,
    key text NOT NULL,
    body text,
    sent_at bigint NOT NULL,
    PRIMARY KEY (conversation_id, seq),
    UNIQUE (account_id, conversation_id, key)
  );
  CREATE INDEX chat_messages_by_version ON chat_messages (conversation_id, version);
`;
