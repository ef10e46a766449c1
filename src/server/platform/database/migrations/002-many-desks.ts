export const manyDesks = (): string => `
  ALTER TABLE editions ADD COLUMN kiosk_options text NOT NULL DEFAULT '{}';
  ALTER TABLE checkpoints ADD COLUMN capacity integer;
  ALTER TABLE stations ADD COLUMN revoked_at bigint;
  ALTER TABLE stations ADD COLUMN received_up_to integer NOT NULL DEFAULT 0;
`;
