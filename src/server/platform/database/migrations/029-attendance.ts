export const attendance = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE courses (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    name text NOT NULL,
    rules text NOT NULL
  );

  CREATE TABLE attendance_corrections (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    ticket_id text NOT NULL REFERENCES tickets ON DELETE CASCADE,
    scan_id text,
    checkpoint_id integer REFERENCES checkpoints ON DELETE CASCADE,
    direction text,
    at bigint,
    reason text NOT NULL,
    account_id integer REFERENCES accounts ON DELETE SET NULL,
    made_at bigint NOT NULL
  );
  CREATE INDEX attendance_corrections_by_ticket ON attendance_corrections (ticket_id);

  CREATE TABLE certificate_templates (
    edition_id integer NOT NULL REFERENCES editions,
    course_id integer REFERENCES courses ON DELETE CASCADE,
    template text NOT NULL
  );

  CREATE TABLE certificates (
    code text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    ticket_id text NOT NULL REFERENCES tickets ON DELETE CASCADE,
    course_id integer REFERENCES courses ON DELETE CASCADE,
    name text NOT NULL,
    minutes integer,
    credit_cents integer,
    issued_at bigint NOT NULL
  );
  CREATE INDEX certificates_by_ticket ON certificates (ticket_id);

  ALTER TABLE bulk_tasks ADD COLUMN message text;
`;
