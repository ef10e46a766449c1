export const firstSchema = ({ serialKey, bytes }: { serialKey: string; bytes: string }): string => `
  CREATE TABLE hub_settings (name text PRIMARY KEY, value text NOT NULL);

  CREATE TABLE rate_limits (
    subject text PRIMARY KEY,
    count integer NOT NULL,
    resets_at bigint NOT NULL
  );
  CREATE INDEX rate_limits_by_reset ON rate_limits (resets_at);

  CREATE TABLE account_groups (id ${serialKey}, name text NOT NULL);

  CREATE TABLE sites (
    id ${serialKey},
    group_id integer NOT NULL REFERENCES account_groups,
    url text NOT NULL UNIQUE,
    name text NOT NULL,
    timezone text NOT NULL,
    settings text NOT NULL
  );

  CREATE TABLE containers (
    id ${serialKey},
    site_id integer NOT NULL REFERENCES sites,
    name text NOT NULL,
    icon text,
    current_edition_id integer
  );

  CREATE TABLE editions (
    id ${serialKey},
    container_id integer NOT NULL REFERENCES containers,
    name text NOT NULL,
    starts_on text,
    ends_on text,
    settings text NOT NULL,
    badge_key text NOT NULL,
    templates_stamp text NOT NULL DEFAULT '',
    feed_version integer NOT NULL DEFAULT 0,
    import_count integer NOT NULL DEFAULT 0
  );

  CREATE TABLE uploads (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    created_at bigint NOT NULL
  );

  CREATE TABLE upload_chunks (
    upload_id text NOT NULL REFERENCES uploads ON DELETE CASCADE,
    position integer NOT NULL,
    bytes ${bytes} NOT NULL,
    PRIMARY KEY (upload_id, position)
  );

  CREATE TABLE accounts (
    id ${serialKey},
    group_id integer NOT NULL REFERENCES account_groups,
    email text NOT NULL,
    password_hash text NOT NULL,
    first_name text,
    last_name text,
    is_owner integer NOT NULL,
    created_at bigint NOT NULL,
    UNIQUE (group_id, email)
  );

  CREATE TABLE roles (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    role text NOT NULL,
    PRIMARY KEY (account_id, edition_id, role)
  );

  CREATE TABLE sign_ins (
    id text PRIMARY KEY,
    account_id integer NOT NULL REFERENCES accounts,
    created_at bigint NOT NULL
  );

  CREATE TABLE refresh_tokens (
    hash text PRIMARY KEY,
    sign_in_id text NOT NULL REFERENCES sign_ins ON DELETE CASCADE,
    expires_at bigint NOT NULL,
    used_at bigint
  );
  CREATE INDEX refresh_tokens_by_sign_in ON refresh_tokens (sign_in_id);

  CREATE TABLE ticket_types (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    UNIQUE (edition_id, name)
  );

  CREATE TABLE tickets (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    code text NOT NULL,
    first_name text,
    last_name text,
    email text,
    company text,
    role text,
    ticket_type_id integer REFERENCES ticket_types,
    status text NOT NULL,
    status_since bigint NOT NULL,
    note text,
    custom text NOT NULL,
    source_id text,
    imported text,
    position integer NOT NULL,
    version integer NOT NULL,
    UNIQUE (edition_id, code)
  );
  CREATE INDEX tickets_by_version ON tickets (edition_id, version);
  CREATE INDEX tickets_by_position ON tickets (edition_id, position);

  CREATE TABLE revoked_codes (
    edition_id integer NOT NULL REFERENCES editions,
    code text NOT NULL,
    ticket_id text NOT NULL REFERENCES tickets,
    revoked_at bigint NOT NULL,
    PRIMARY KEY (edition_id, code)
  );
  CREATE INDEX revoked_codes_by_ticket ON revoked_codes (ticket_id);

  CREATE TABLE staged_tickets (
    attempt text NOT NULL,
    position integer NOT NULL,
    upload_id text NOT NULL,
    ticket_id text NOT NULL,
    changed integer,
    code text NOT NULL,
    first_name text,
    last_name text,
    email text,
    company text,
    role text,
    ticket_type text,
    status text NOT NULL,
    note text,
    custom text NOT NULL,
    source_id text,
    imported text,
    PRIMARY KEY (attempt, position)
  );

  CREATE TABLE badge_templates (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    ticket_type_id integer UNIQUE REFERENCES ticket_types,
    template text NOT NULL
  );
  CREATE UNIQUE INDEX badge_templates_default ON badge_templates (edition_id)
    WHERE ticket_type_id IS NULL;

  CREATE TABLE badge_sheets (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    state text NOT NULL,
    done integer NOT NULL,
    total integer NOT NULL,
    left_out integer NOT NULL,
    upload_id text REFERENCES uploads ON DELETE SET NULL,
    badges text NOT NULL,
    updated_at bigint NOT NULL
  );

  CREATE TABLE badges (
    code text PRIMARY KEY,
    ticket_id text NOT NULL REFERENCES tickets,
    scan_id text,
    printed_at bigint,
    revoked_at bigint
  );
  CREATE INDEX badges_by_ticket ON badges (ticket_id);

  CREATE TABLE checkpoints (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    kind text NOT NULL,
    policy text NOT NULL,
    ticket_type_ids text,
    opens_at bigint,
    closes_at bigint
  );

  CREATE TABLE stations (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    checkpoint_id integer NOT NULL REFERENCES checkpoints,
    name text NOT NULL,
    kind text NOT NULL,
    secret_hash text NOT NULL UNIQUE,
    paired_at bigint NOT NULL
  );

  CREATE TABLE pairing_codes (
    hash text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    expires_at bigint NOT NULL
  );

  CREATE TABLE scans (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    checkpoint_id integer NOT NULL REFERENCES checkpoints,
    station_id text REFERENCES stations,
    operator_id integer,
    ticket_id text REFERENCES tickets,
    code text,
    direction text NOT NULL,
    verdict text,
    provisional integer NOT NULL,
    override_reason text,
    conflict integer NOT NULL DEFAULT 0,
    at bigint NOT NULL
  );
  CREATE INDEX scans_by_ticket ON scans (ticket_id);
  CREATE INDEX scans_by_time ON scans (edition_id, at);

  CREATE TABLE undos (
    scan_id text NOT NULL,
    ticket_id text NOT NULL REFERENCES tickets,
    operator_id integer NOT NULL,
    at bigint NOT NULL,
    PRIMARY KEY (scan_id, ticket_id)
  );
`;
