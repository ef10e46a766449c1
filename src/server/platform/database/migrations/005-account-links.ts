export const accountLinks = ({ serialKey }: { serialKey: string }): string => `
  ALTER TABLE accounts ADD COLUMN locale text;
  ALTER TABLE tickets ADD COLUMN account_id integer REFERENCES accounts ON DELETE SET NULL;
  CREATE INDEX tickets_by_account ON tickets (account_id) WHERE account_id IS NOT NULL;
  CREATE INDEX sign_ins_by_account ON sign_ins (account_id);
  CREATE INDEX roles_by_edition ON roles (edition_id, role);

  CREATE TABLE jobs (
    id ${serialKey},
    kind text NOT NULL,
    payload text NOT NULL,
    key text UNIQUE,
    batch text,
    about text,
    priority text NOT NULL,
    state text NOT NULL,
    run_at bigint NOT NULL,
    attempts integer NOT NULL,
    lease text,
    error text
  );
  CREATE INDEX jobs_by_turn ON jobs (state, priority, run_at, id);
  CREATE INDEX jobs_by_batch ON jobs (batch, state) WHERE batch IS NOT NULL;

  CREATE TABLE unproven_accounts (
    account_id integer PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
  );

  CREATE TABLE accreditation_codes (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    code text NOT NULL,
    folded text NOT NULL,
    ticket_type_id integer REFERENCES ticket_types,
    max_uses integer NOT NULL,
    uses integer NOT NULL DEFAULT 0,
    expires_at bigint,
    disabled integer NOT NULL DEFAULT 0,
    UNIQUE (edition_id, folded)
  );

  CREATE TABLE invitations (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    email text NOT NULL,
    role text NOT NULL,
    invited_by integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at bigint NOT NULL,
    UNIQUE (edition_id, email)
  );

  CREATE TABLE account_links (
    hash text PRIMARY KEY,
    group_id integer NOT NULL REFERENCES account_groups,
    email text NOT NULL,
    mailed integer NOT NULL,
    account_id integer REFERENCES accounts ON DELETE CASCADE,
    ticket_id text REFERENCES tickets ON DELETE CASCADE,
    code_hash text,
    invitation_id integer REFERENCES invitations ON DELETE CASCADE,
    expires_at bigint NOT NULL
  );
  CREATE INDEX account_links_by_account ON account_links (account_id);
  CREATE INDEX account_links_by_ticket ON account_links (ticket_id);
  CREATE INDEX account_links_by_invitation ON account_links (invitation_id);
`;
