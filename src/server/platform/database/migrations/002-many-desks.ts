export const manyDesks = ({ serialKey }: { serialKey: string }): string => `
  ALTER TABLE editions ADD COLUMN kiosk_options text NOT NULL DEFAULT '{}';
  ALTER TABLE editions ADD COLUMN rehearsal_id text;
  ALTER TABLE checkpoints ADD COLUMN capacity integer;
  ALTER TABLE stations ADD COLUMN revoked_at bigint;
  ALTER TABLE stations ADD COLUMN received_up_to integer NOT NULL DEFAULT 0;

  ALTER TABLE tickets ADD COLUMN valid_from bigint;
  ALTER TABLE tickets ADD COLUMN valid_until bigint;
  ALTER TABLE tickets ADD COLUMN policy_version text;
  ALTER TABLE tickets ADD COLUMN shares_details integer NOT NULL DEFAULT 0;
  ALTER TABLE tickets ADD COLUMN walk_in_at bigint;
  ALTER TABLE tickets ADD COLUMN rehearsal_id text;
  CREATE INDEX tickets_walked_in ON tickets (edition_id, walk_in_at) WHERE walk_in_at IS NOT NULL;
  CREATE INDEX tickets_by_email ON tickets (lower(email));

  ALTER TABLE scans ADD COLUMN conflict_reason text;
  ALTER TABLE scans ADD COLUMN rehearsal_id text;
  UPDATE scans SET conflict_reason = 'already-used' WHERE conflict = 1;
  CREATE INDEX scans_in_conflict ON scans (edition_id, at) WHERE conflict_reason IS NOT NULL;
  ALTER TABLE undos ADD COLUMN rehearsal_id text;
  ALTER TABLE badges ADD COLUMN reason text;
  ALTER TABLE badges ADD COLUMN printed_in text;
  ALTER TABLE badges ADD COLUMN revoked_in text;

  CREATE TABLE ticket_edits (
    id text PRIMARY KEY,
    ticket_id text NOT NULL REFERENCES tickets,
    station_id text REFERENCES stations,
    operator_id integer,
    purpose text NOT NULL,
    changes text NOT NULL,
    replaced text NOT NULL,
    rehearsal_id text,
    at bigint NOT NULL
  );
  CREATE INDEX ticket_edits_by_ticket ON ticket_edits (ticket_id);

  CREATE TABLE presences (
    ticket_id text NOT NULL REFERENCES tickets,
    checkpoint_id integer NOT NULL REFERENCES checkpoints ON DELETE CASCADE,
    day text NOT NULL,
    PRIMARY KEY (ticket_id, checkpoint_id)
  );
  CREATE INDEX presences_by_checkpoint ON presences (checkpoint_id, day);

  CREATE TABLE rehearsals (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    ended_at bigint
  );

  CREATE TABLE feed_epochs (
    position ${serialKey},
    id text NOT NULL UNIQUE,
    edition_id integer NOT NULL REFERENCES editions,
    starts_after integer NOT NULL
  );

  CREATE TABLE held_records (
    edition_id integer NOT NULL REFERENCES editions,
    id text NOT NULL,
    station_id text NOT NULL REFERENCES stations,
    reason text NOT NULL,
    ticket_id text,
    record text NOT NULL,
    at bigint NOT NULL,
    sequence integer NOT NULL,
    PRIMARY KEY (edition_id, id)
  );
  CREATE INDEX held_records_by_ticket ON held_records (ticket_id);

  CREATE TABLE reviews (
    edition_id integer NOT NULL REFERENCES editions,
    subject text NOT NULL,
    decision text NOT NULL,
    note text,
    account_id integer,
    at bigint NOT NULL,
    PRIMARY KEY (edition_id, subject)
  );
`;
