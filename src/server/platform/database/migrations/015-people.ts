export const people = ({ serialKey }: { serialKey: string }): string => `
  CREATE INDEX profiles_by_country ON profiles (lower(country), account_id);
  CREATE INDEX participations_for_work
    ON participations (edition_id, available_for_work, account_id);

  CREATE TABLE networking_bars (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    at bigint NOT NULL,
    PRIMARY KEY (account_id, edition_id)
  );

  CREATE TABLE person_reports (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    account_id integer NOT NULL REFERENCES accounts,
    reporter_id integer REFERENCES accounts,
    reason text NOT NULL,
    details text NOT NULL,
    quote text NOT NULL,
    at bigint NOT NULL,
    outcome text,
    settled_at bigint
  );
  CREATE INDEX person_reports_by_edition ON person_reports (edition_id, id);
  CREATE INDEX person_reports_by_account ON person_reports (account_id);
  CREATE INDEX person_reports_by_reporter ON person_reports (reporter_id);

  CREATE TABLE contact_codes (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    code text NOT NULL UNIQUE,
    PRIMARY KEY (account_id, edition_id)
  );

  CREATE TABLE contacts (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    person_id integer REFERENCES accounts,
    ticket_id text REFERENCES tickets ON DELETE CASCADE,
    first_name text NOT NULL,
    last_name text NOT NULL,
    company text NOT NULL,
    role text NOT NULL,
    email text,
    message text NOT NULL,
    note text NOT NULL,
    search text NOT NULL,
    at bigint NOT NULL,
    UNIQUE (person_id, account_id, edition_id),
    UNIQUE (ticket_id, account_id)
  );
  CREATE INDEX contacts_by_account ON contacts (account_id, edition_id, id);

  CREATE TABLE contact_scans (
    account_id integer NOT NULL REFERENCES accounts,
    id text NOT NULL,
    edition_id integer NOT NULL REFERENCES editions,
    contact_id integer REFERENCES contacts ON DELETE SET NULL,
    PRIMARY KEY (account_id, id)
  );
  CREATE INDEX contact_scans_by_contact ON contact_scans (contact_id);
`;
