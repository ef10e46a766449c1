export const profiles = ({ serialKey, bytes }: { serialKey: string; bytes: string }): string => `
  CREATE TABLE files (
    id text PRIMARY KEY,
    account_id integer REFERENCES accounts,
    type text NOT NULL,
    is_public integer NOT NULL,
    created_at bigint NOT NULL,
    bytes ${bytes} NOT NULL
  );
  CREATE INDEX files_by_account ON files (account_id);

  CREATE TABLE profiles (
    account_id integer PRIMARY KEY REFERENCES accounts,
    company text,
    role text,
    country text NOT NULL DEFAULT '',
    region text NOT NULL DEFAULT '',
    province text NOT NULL DEFAULT '',
    city text NOT NULL DEFAULT '',
    biography text NOT NULL DEFAULT '',
    links text NOT NULL DEFAULT '[]',
    avatar_id text REFERENCES files ON DELETE SET NULL,
    program_view text NOT NULL DEFAULT 'list'
  );
  CREATE INDEX profiles_by_avatar ON profiles (avatar_id);

  CREATE TABLE notification_settings (
    account_id integer NOT NULL REFERENCES accounts,
    category text NOT NULL,
    channel text NOT NULL,
    PRIMARY KEY (account_id, category)
  );

  CREATE TABLE participations (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    networking integer NOT NULL DEFAULT 0,
    available_for_work integer NOT NULL DEFAULT 0,
    accepts_meetings integer NOT NULL DEFAULT 0,
    video_chat integer NOT NULL DEFAULT 0,
    answers text NOT NULL DEFAULT '[]',
    search text NOT NULL DEFAULT '',
    last_step text,
    onboarded_at bigint,
    PRIMARY KEY (account_id, edition_id)
  );
  CREATE INDEX participations_directory
    ON participations (edition_id, networking, search, account_id);

  CREATE TABLE profile_tags (
    account_id integer NOT NULL REFERENCES accounts,
    kind text NOT NULL,
    tag text NOT NULL,
    label text NOT NULL,
    position integer NOT NULL,
    PRIMARY KEY (account_id, kind, tag)
  );
  CREATE INDEX profile_tags_by_tag ON profile_tags (kind, tag, account_id);

  CREATE TABLE match_tags (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    tag text NOT NULL,
    label text NOT NULL,
    position integer NOT NULL,
    PRIMARY KEY (account_id, edition_id, kind, tag)
  );
  CREATE INDEX match_tags_by_tag ON match_tags (edition_id, kind, tag, account_id);

  CREATE TABLE consents (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts,
    site_id integer NOT NULL REFERENCES sites,
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    accepted integer NOT NULL,
    policy_version text NOT NULL,
    at bigint NOT NULL
  );
  CREATE INDEX consents_by_account ON consents (account_id, site_id, kind, id);
`;
