export const deskRecords = ({ serialKey }: { serialKey: string }): string => `
ALTER TABLE ticket_edits ADD COLUMN seen text;
ALTER TABLE ticket_edits ADD COLUMN version integer NOT NULL DEFAULT 0;

-- A browser's records are held too, and they have no station.
CREATE TABLE held (
  edition_id integer NOT NULL REFERENCES editions,
  id text NOT NULL,
  station_id text REFERENCES stations,
  reason text NOT NULL,
  ticket_id text,
  record text NOT NULL,
  at bigint NOT NULL,
  sequence integer NOT NULL,
  PRIMARY KEY (edition_id, id)
);
INSERT INTO held SELECT * FROM held_records;
DROP TABLE held_records;
ALTER TABLE held RENAME TO held_records;
CREATE INDEX held_records_by_ticket ON held_records (ticket_id);

CREATE TABLE desk_receipts (
  position ${serialKey},
  id text NOT NULL UNIQUE,
  edition_id integer NOT NULL REFERENCES editions,
  operator_id integer,
  sealed text
);
CREATE INDEX desk_receipts_by_operator ON desk_receipts (edition_id, operator_id, position);
`;
