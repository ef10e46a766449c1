export const blocks = (): string => `
  CREATE TABLE blocks (
    account_id integer NOT NULL REFERENCES accounts,
    blocked_id integer NOT NULL REFERENCES accounts ON DELETE CASCADE,
    at bigint NOT NULL,
    PRIMARY KEY (account_id, blocked_id)
  );
  CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
`;
