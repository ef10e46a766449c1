export const imports = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE import_corrections (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    headings text NOT NULL,
    memory text NOT NULL
  );

  CREATE TABLE guest_imports (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    at bigint NOT NULL,
    first_version integer NOT NULL,
    last_version integer NOT NULL,
    added integer NOT NULL,
    updated integer NOT NULL,
    new_types text NOT NULL
  );

  CREATE TABLE guest_import_changes (
    import_id text NOT NULL,
    position integer NOT NULL,
    edition_id integer NOT NULL REFERENCES editions,
    upload_id text NOT NULL,
    changes text NOT NULL,
    PRIMARY KEY (import_id, position)
  );

  ALTER TABLE editions ADD COLUMN removals integer NOT NULL DEFAULT 0;
`;
