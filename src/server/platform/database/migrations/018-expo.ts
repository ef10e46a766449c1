export const expo = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE expos (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    position integer NOT NULL DEFAULT 0
  );
  CREATE INDEX expos_by_edition ON expos (edition_id);

  CREATE TABLE stand_categories (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    position integer NOT NULL DEFAULT 0
  );
  CREATE INDEX stand_categories_by_edition ON stand_categories (edition_id);

  CREATE TABLE stand_tiers (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    position integer NOT NULL DEFAULT 0
  );
  CREATE INDEX stand_tiers_by_edition ON stand_tiers (edition_id);

  CREATE TABLE stands (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    expo_id integer NOT NULL REFERENCES expos,
    name text NOT NULL,
    logo_id text REFERENCES files ON DELETE SET NULL,
    category_id integer REFERENCES stand_categories ON DELETE SET NULL,
    tier_id integer REFERENCES stand_tiers ON DELETE SET NULL,
    booth text NOT NULL DEFAULT '',
    summary text NOT NULL DEFAULT '',
    description text NOT NULL DEFAULT '',
    links text NOT NULL DEFAULT '[]',
    pass_quota integer NOT NULL DEFAULT 0,
    pass_type_id integer REFERENCES ticket_types ON DELETE SET NULL,
    imported text
  );
  CREATE INDEX stands_by_expo ON stands (expo_id);
  CREATE INDEX stands_by_edition ON stands (edition_id);

  CREATE TABLE stand_staff (
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    account_id integer NOT NULL REFERENCES accounts,
    is_manager integer NOT NULL,
    PRIMARY KEY (stand_id, account_id)
  );
  CREATE INDEX stand_staff_by_account ON stand_staff (account_id);

  CREATE TABLE stand_invitations (
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    invitation_id integer NOT NULL REFERENCES invitations ON DELETE CASCADE,
    is_manager integer NOT NULL,
    PRIMARY KEY (stand_id, invitation_id)
  );
  CREATE INDEX stand_invitations_by_invitation ON stand_invitations (invitation_id);

  CREATE TABLE stand_passes (
    ticket_id text PRIMARY KEY REFERENCES tickets ON DELETE CASCADE,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE
  );
  CREATE INDEX stand_passes_by_stand ON stand_passes (stand_id);

  CREATE TABLE stand_documents (
    id ${serialKey},
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    file_id text NOT NULL REFERENCES files ON DELETE CASCADE,
    title text NOT NULL
  );
  CREATE INDEX stand_documents_by_stand ON stand_documents (stand_id);

  CREATE TABLE stand_talks (
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    talk_id integer NOT NULL REFERENCES talks ON DELETE CASCADE,
    PRIMARY KEY (stand_id, talk_id)
  );
`;
