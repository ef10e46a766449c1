import type { Generated } from 'kysely';
import type { Verdict } from '#shared/admission/verdicts.ts';
import type { AlertKind } from '#shared/kiosk-alerts.ts';
import type { PrinterState } from '#shared/printing.ts';
import type { Flag } from './columns.ts';

export interface KioskTables {
  kioskAlerts: {
    id: string;
    editionId: number;
    stationId: string;
    kind: AlertKind;
    verdict: Verdict | null;
    printerState: PrinterState | null;
    /** No foreign key: an alert may arrive before the walk-in that it is about. */
    ticketId: string | null;
    raisedAt: number;
    expiresAt: number;
    dismissed: Generated<Flag>;
  };
  /** Every wording that visitors were ever asked to accept. */
  kioskPolicies: {
    editionId: number;
    version: number;
    english: string;
    italian: string;
    createdAt: number;
  };
}
