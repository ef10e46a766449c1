export const programmeEdits = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE removed_talks (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    imported text NOT NULL
  );

  CREATE TABLE former_names (
    edition_id integer NOT NULL REFERENCES editions,
    part text NOT NULL,
    name text NOT NULL,
    present text NOT NULL,
    PRIMARY KEY (edition_id, part, name)
  );
`;
