export const leads = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE leads (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    account_id integer REFERENCES accounts,
    ticket_id text,
    first_name text NOT NULL,
    last_name text NOT NULL,
    company text NOT NULL,
    role text NOT NULL,
    email text,
    shared_at bigint,
    policy_version text,
    scanned_at bigint,
    scanned_by integer REFERENCES accounts,
    rating integer,
    note text NOT NULL,
    search text NOT NULL,
    at bigint NOT NULL,
    UNIQUE (account_id, stand_id)
  );
  CREATE INDEX leads_by_stand ON leads (stand_id, id);
  CREATE INDEX leads_by_ticket ON leads (ticket_id);
  CREATE INDEX leads_by_scanner ON leads (scanned_by);

  CREATE TABLE lead_scans (
    account_id integer NOT NULL REFERENCES accounts,
    id text NOT NULL,
    edition_id integer NOT NULL REFERENCES editions,
    lead_id integer REFERENCES leads ON DELETE SET NULL,
    PRIMARY KEY (account_id, id)
  );
  CREATE INDEX lead_scans_by_lead ON lead_scans (lead_id);

  CREATE TABLE benefits (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    title text NOT NULL,
    description text NOT NULL,
    stock integer NOT NULL,
    is_open integer NOT NULL
  );
  CREATE INDEX benefits_by_edition ON benefits (edition_id, id);
  CREATE INDEX benefits_by_stand ON benefits (stand_id);

  CREATE TABLE benefit_claims (
    id ${serialKey},
    benefit_id integer NOT NULL REFERENCES benefits ON DELETE CASCADE,
    account_id integer REFERENCES accounts,
    code text NOT NULL UNIQUE,
    search text NOT NULL,
    claimed_at bigint NOT NULL,
    redeemed_at bigint,
    UNIQUE (benefit_id, account_id)
  );
  CREATE INDEX benefit_claims_by_account ON benefit_claims (account_id);

  CREATE TABLE expo_votings (
    expo_id integer NOT NULL REFERENCES expos ON DELETE CASCADE,
    kind text NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (expo_id, kind)
  );

  CREATE TABLE stand_votes (
    account_id integer NOT NULL REFERENCES accounts,
    expo_id integer NOT NULL REFERENCES expos ON DELETE CASCADE,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    at bigint NOT NULL,
    PRIMARY KEY (account_id, expo_id)
  );
  CREATE INDEX stand_votes_by_stand ON stand_votes (stand_id);

  CREATE TABLE stand_ratings (
    account_id integer NOT NULL REFERENCES accounts,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    stars integer NOT NULL,
    at bigint NOT NULL,
    PRIMARY KEY (account_id, stand_id)
  );
  CREATE INDEX stand_ratings_by_stand ON stand_ratings (stand_id);

  ALTER TABLE staged_tickets ADD COLUMN shares_details integer NOT NULL DEFAULT 0;
`;
