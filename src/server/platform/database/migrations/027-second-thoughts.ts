export const secondThoughts = (): string => `
  ALTER TABLE meetings ADD COLUMN replaces integer;
  CREATE INDEX meetings_by_replaced ON meetings (replaces) WHERE replaces IS NOT NULL;

  CREATE TABLE lead_withdrawals (
    account_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    stand_id integer NOT NULL REFERENCES stands ON DELETE CASCADE,
    edition_id integer NOT NULL REFERENCES editions,
    at bigint NOT NULL,
    PRIMARY KEY (account_id, stand_id)
  );
`;
