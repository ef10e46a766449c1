export const expo = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE expos (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL
  );
  CREATE INDEX expos_by_edition ON expos (edition_id);

  CREATE TABLE stands (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    expo_id integer NOT NULL REFERENCES expos,
    name text NOT NULL,
    logo_id text REFERENCES files ON DELETE SET NULL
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
`;
