export const office = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE site_aliases (
    host text PRIMARY KEY,
    site_id integer NOT NULL REFERENCES sites
  );

  CREATE TABLE site_pictures (
    file_id text PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    site_id integer NOT NULL REFERENCES sites,
    created_at bigint NOT NULL
  );
  CREATE INDEX site_pictures_by_site ON site_pictures (site_id);

  CREATE TABLE past_policies (
    id ${serialKey},
    site_id integer NOT NULL REFERENCES sites,
    version text NOT NULL,
    english text NOT NULL,
    italian text NOT NULL,
    url text NOT NULL,
    replaced_at bigint NOT NULL
  );

  CREATE TABLE former_ticket_types (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    former_id integer NOT NULL,
    name text NOT NULL,
    successor_id integer REFERENCES ticket_types ON DELETE SET NULL
  );
  CREATE INDEX former_ticket_types_by_edition ON former_ticket_types (edition_id, former_id);

  ALTER TABLE pages ADD COLUMN kind text NOT NULL DEFAULT 'text';

  CREATE TABLE page_people (
    page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
    position integer NOT NULL,
    account_id integer REFERENCES accounts ON DELETE CASCADE,
    speaker_id integer REFERENCES speakers ON DELETE CASCADE,
    name text NOT NULL,
    role text NOT NULL,
    company text NOT NULL,
    biography text NOT NULL,
    photo text NOT NULL,
    PRIMARY KEY (page_id, position)
  );
  CREATE INDEX page_people_by_account ON page_people (account_id);
  CREATE INDEX page_people_by_speaker ON page_people (speaker_id);
`;
