export const erasures = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE erasures (
    id ${serialKey},
    what text NOT NULL,
    target integer NOT NULL,
    proof text NOT NULL,
    recipient text,
    unreached text
  );
`;
