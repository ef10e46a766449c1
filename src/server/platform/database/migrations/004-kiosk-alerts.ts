export const kioskAlerts = (): string => `
  CREATE TABLE kiosk_alerts (
    id text PRIMARY KEY,
    edition_id integer NOT NULL REFERENCES editions,
    station_id text NOT NULL REFERENCES stations ON DELETE CASCADE,
    kind text NOT NULL,
    verdict text,
    printer_state text,
    ticket_id text,
    raised_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    dismissed integer NOT NULL DEFAULT 0
  );
  CREATE INDEX kiosk_alerts_by_edition ON kiosk_alerts (edition_id, station_id);
  CREATE TABLE kiosk_policies (
    edition_id integer NOT NULL REFERENCES editions,
    version integer NOT NULL,
    english text NOT NULL,
    italian text NOT NULL,
    created_at bigint NOT NULL,
    PRIMARY KEY (edition_id, version)
  );
`;
