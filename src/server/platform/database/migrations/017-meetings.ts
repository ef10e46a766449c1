export const meetings = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE meeting_plans (
    edition_id integer PRIMARY KEY REFERENCES editions,
    version integer NOT NULL,
    periods text NOT NULL,
    slot_minutes integer NOT NULL,
    most_open integer NOT NULL,
    answer_hours integer NOT NULL,
    allows_free integer NOT NULL
  );

  CREATE TABLE meeting_areas (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    tables integer NOT NULL
  );
  CREATE INDEX meeting_areas_by_edition ON meeting_areas (edition_id);

  CREATE TABLE meetings (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    state text NOT NULL,
    kind text NOT NULL,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    area_id integer REFERENCES meeting_areas ON DELETE SET NULL,
    table_number integer,
    place text NOT NULL,
    proposal integer NOT NULL DEFAULT 1,
    revision integer NOT NULL DEFAULT 0
  );
  CREATE INDEX meetings_by_start ON meetings (edition_id, starts_at, id);
  CREATE INDEX meetings_by_area ON meetings (area_id);

  CREATE TABLE meeting_members (
    meeting_id integer NOT NULL REFERENCES meetings ON DELETE CASCADE,
    account_id integer NOT NULL REFERENCES accounts,
    answer text NOT NULL,
    shares_email integer NOT NULL DEFAULT 0,
    asked_by integer REFERENCES accounts ON DELETE SET NULL,
    asked_at bigint NOT NULL DEFAULT 0,
    answer_by bigint,
    message text NOT NULL DEFAULT '',
    reply text NOT NULL DEFAULT '',
    hidden integer NOT NULL DEFAULT 0,
    PRIMARY KEY (meeting_id, account_id)
  );
  CREATE INDEX meeting_members_by_account ON meeting_members (account_id);
  CREATE INDEX meeting_members_by_asker ON meeting_members (asked_by);

  CREATE TABLE busy_times (
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    PRIMARY KEY (account_id, edition_id, starts_at)
  );
`;
