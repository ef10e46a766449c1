export const attendees = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE ticket_mails (
    ticket_id text NOT NULL REFERENCES tickets,
    kind text NOT NULL,
    email text NOT NULL,
    code text NOT NULL,
    at bigint NOT NULL,
    PRIMARY KEY (ticket_id, kind)
  );

  CREATE TABLE bulk_tasks (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    action text NOT NULL,
    ticket_type_id integer,
    again integer NOT NULL,
    operator_id integer,
    total integer NOT NULL,
    applied integer NOT NULL DEFAULT 0,
    skipped integer NOT NULL DEFAULT 0,
    stopped integer NOT NULL DEFAULT 0,
    created_at bigint NOT NULL
  );
  CREATE INDEX bulk_tasks_by_edition ON bulk_tasks (edition_id, id);

  CREATE TABLE bulk_batches (
    edition_id integer NOT NULL REFERENCES editions,
    task_id integer NOT NULL REFERENCES bulk_tasks ON DELETE CASCADE,
    position integer NOT NULL,
    ticket_ids text NOT NULL,
    PRIMARY KEY (edition_id, task_id, position)
  );

  CREATE INDEX jobs_in_trouble ON jobs (batch) WHERE error IS NOT NULL;

  CREATE TABLE retentions (
    edition_id integer PRIMARY KEY REFERENCES editions,
    days integer,
    warned_at bigint,
    started_at bigint,
    steps_done integer NOT NULL DEFAULT 0,
    finished_at bigint
  );
`;
