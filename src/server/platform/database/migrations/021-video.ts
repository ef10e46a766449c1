export const video = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE video_rooms (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    link text NOT NULL
  );
  CREATE INDEX video_rooms_by_edition ON video_rooms (edition_id);

  CREATE TABLE video_servers (
    edition_id integer PRIMARY KEY REFERENCES editions,
    servers text NOT NULL,
    secret text NOT NULL
  );

  CREATE TABLE video_seats (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    call_key text NOT NULL,
    place integer NOT NULL,
    account_id integer NOT NULL REFERENCES accounts,
    muted integer NOT NULL,
    camera_off integer NOT NULL,
    sharing integer NOT NULL,
    seen_at bigint NOT NULL,
    UNIQUE (edition_id, call_key, place),
    UNIQUE (account_id)
  );

  CREATE TABLE video_signals (
    to_seat text NOT NULL REFERENCES video_seats ON DELETE CASCADE,
    from_seat text NOT NULL REFERENCES video_seats ON DELETE CASCADE,
    attempt text NOT NULL,
    description text NOT NULL,
    PRIMARY KEY (to_seat, from_seat)
  );
`;
