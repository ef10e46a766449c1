export const workshops = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE workshops (
    talk_id integer PRIMARY KEY REFERENCES talks ON DELETE CASCADE,
    edition_id integer NOT NULL REFERENCES editions,
    places integer NOT NULL,
    ticket_type_ids text,
    release_minutes integer
  );
  CREATE INDEX workshops_by_edition ON workshops (edition_id);

  CREATE TABLE talk_bookings (
    id ${serialKey},
    talk_id integer NOT NULL REFERENCES workshops ON DELETE CASCADE,
    ticket_id text NOT NULL REFERENCES tickets ON DELETE CASCADE,
    state text NOT NULL,
    at bigint NOT NULL,
    UNIQUE (ticket_id, talk_id)
  );
  CREATE INDEX talk_bookings_by_talk ON talk_bookings (talk_id, state);

  ALTER TABLE checkpoints ADD COLUMN sessions text;
`;
