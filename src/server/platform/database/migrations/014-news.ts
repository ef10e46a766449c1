export const news = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE announcements (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    status text NOT NULL,
    title text NOT NULL,
    message text NOT NULL,
    search text NOT NULL,
    language text,
    audience text,
    link text,
    image_id text REFERENCES files ON DELETE SET NULL,
    icon_id text REFERENCES files ON DELETE SET NULL,
    badge_id text REFERENCES files ON DELETE SET NULL,
    created_at bigint NOT NULL,
    scheduled_at bigint,
    sent_at bigint,
    told_up_to integer NOT NULL DEFAULT 0,
    recipients integer NOT NULL DEFAULT 0
  );
  CREATE INDEX announcements_by_edition ON announcements (edition_id, kind, sent_at, id);

  CREATE TABLE news_areas (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    UNIQUE (edition_id, name)
  );

  CREATE TABLE announcement_areas (
    announcement_id integer NOT NULL REFERENCES announcements ON DELETE CASCADE,
    area_id integer NOT NULL REFERENCES news_areas ON DELETE CASCADE,
    PRIMARY KEY (announcement_id, area_id)
  );
  CREATE INDEX announcement_areas_by_area ON announcement_areas (area_id);

  CREATE TABLE news_pictures (
    file_id text PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    edition_id integer NOT NULL REFERENCES editions
  );

  CREATE TABLE news_reads (
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    announcement_id integer NOT NULL REFERENCES announcements ON DELETE CASCADE,
    PRIMARY KEY (account_id, announcement_id)
  );
  CREATE INDEX news_reads_by_announcement ON news_reads (announcement_id);

  ALTER TABLE notices ADD COLUMN announcement_id integer REFERENCES announcements ON DELETE CASCADE;
  ALTER TABLE notices ADD COLUMN in_inbox integer NOT NULL DEFAULT 1;
  CREATE INDEX notices_by_announcement ON notices (announcement_id, read_at)
    WHERE announcement_id IS NOT NULL;

  CREATE INDEX roles_by_member ON roles (edition_id, account_id);

  CREATE TABLE push_devices (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    sign_in_id text NOT NULL REFERENCES sign_ins ON DELETE CASCADE,
    site_id integer NOT NULL REFERENCES sites,
    endpoint text NOT NULL UNIQUE,
    public_key text NOT NULL,
    secret text NOT NULL,
    user_agent text NOT NULL,
    allowed integer NOT NULL,
    created_at bigint NOT NULL
  );
  CREATE INDEX push_devices_by_account ON push_devices (account_id);
  CREATE INDEX push_devices_by_sign_in ON push_devices (sign_in_id);
`;
