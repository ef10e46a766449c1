export const programme = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE rooms (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    position integer NOT NULL DEFAULT 0,
    checkpoint_id integer REFERENCES checkpoints ON DELETE SET NULL,
    UNIQUE (edition_id, name)
  );

  CREATE TABLE tracks (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    colour text,
    UNIQUE (edition_id, name)
  );

  CREATE TABLE speakers (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    headline text,
    biography text,
    account_id integer REFERENCES accounts ON DELETE SET NULL
  );
  CREATE INDEX speakers_by_edition ON speakers (edition_id);
  CREATE INDEX speakers_by_account ON speakers (account_id);

  CREATE TABLE talks (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    title text NOT NULL,
    description text,
    room_id integer REFERENCES rooms ON DELETE SET NULL,
    track_id integer REFERENCES tracks ON DELETE SET NULL,
    language text,
    starts_at bigint,
    ends_at bigint,
    stream_url text,
    is_break integer NOT NULL DEFAULT 0,
    cancelled integer NOT NULL DEFAULT 0,
    revision integer NOT NULL DEFAULT 0,
    imported text
  );
  CREATE INDEX talks_by_start ON talks (edition_id, starts_at);

  CREATE TABLE talk_speakers (
    talk_id integer NOT NULL REFERENCES talks ON DELETE CASCADE,
    speaker_id integer NOT NULL REFERENCES speakers ON DELETE CASCADE,
    position integer NOT NULL,
    PRIMARY KEY (talk_id, speaker_id)
  );
  CREATE INDEX talk_speakers_by_speaker ON talk_speakers (speaker_id);

  ALTER TABLE editions ADD COLUMN programme_version integer NOT NULL DEFAULT 0;
`;
