/** An answer that was given in a profile moves to its holder's first ticket. */
export const answersToTickets = (engine: 'sqlite' | 'postgres'): string => {
  const [answers, merged] =
    engine === 'sqlite'
      ? [
          'json_each(p.answers)',
          (object: string) => `json_patch(custom, json_group_object(${object}))`,
        ]
      : [
          'jsonb_array_elements(p.answers::jsonb)',
          (object: string) => `(custom::jsonb || jsonb_object_agg(${object}))::text`,
        ];
  const given = `FROM participations p, ${answers} AS a
    WHERE p.account_id = tickets.account_id AND p.edition_id = tickets.edition_id
      AND a.value ->> 'answer' <> ''`;
  return `
  UPDATE tickets SET custom = (SELECT ${merged("a.value ->> 'question', a.value ->> 'answer'")} ${given})
  WHERE account_id IS NOT NULL AND EXISTS (SELECT 1 ${given}) AND NOT EXISTS (
    SELECT 1 FROM tickets earlier WHERE earlier.account_id = tickets.account_id
      AND earlier.edition_id = tickets.edition_id AND earlier.position < tickets.position);`;
};

export const fields = ({ bytes }: { bytes: string }): string => `
  ALTER TABLE editions ADD COLUMN fields text;
  ALTER TABLE editions ADD COLUMN currency text NOT NULL DEFAULT 'EUR';
  ALTER TABLE ticket_types ADD COLUMN days text;
  ALTER TABLE ticket_types ADD COLUMN price integer;
  ALTER TABLE tickets ADD COLUMN collected_by text;
  ALTER TABLE badges ADD COLUMN mark text;

  CREATE TABLE payments (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    ticket_id text NOT NULL REFERENCES tickets,
    station_id text REFERENCES stations,
    operator_id integer,
    number text NOT NULL,
    amount integer NOT NULL,
    method text NOT NULL,
    corrects_id text,
    reason text,
    confirms integer NOT NULL,
    rehearsal_id text,
    at bigint NOT NULL
  );
  CREATE INDEX payments_by_ticket ON payments (ticket_id);
  CREATE INDEX payments_by_time ON payments (edition_id, at);
  ${answersToTickets(bytes === 'bytea' ? 'postgres' : 'sqlite')}
`;
