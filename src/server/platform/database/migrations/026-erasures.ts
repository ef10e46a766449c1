export const erasures = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE erasures (
    id ${serialKey},
    what text NOT NULL,
    target integer NOT NULL,
    proof text NOT NULL,
    recipient text,
    unreached text
  );

  ALTER TABLE editions ADD COLUMN anonymised_at bigint;
  ALTER TABLE stations ADD COLUMN wiped_at bigint;
`;
