// The options as their form holds them: what belongs to an option that is switched off is kept.
import type { PolicyTexts } from '#shared/kiosk.ts';
import type { TicketStatus } from '#shared/roster.ts';
import type { KioskOptionsInput, KioskSettingsQuery } from './operations.generated.ts';

export type Settings = KioskSettingsQuery['kioskSettings'];

export interface Draft extends Omit<KioskOptionsInput, 'selfRegistration' | 'policy'> {
  selfRegister: boolean;
  ticketTypeId: string | null;
  status: TicketStatus;
  askPolicy: boolean;
  policy: PolicyTexts;
}

export function toDraft(settings: Settings): Draft {
  const { selfRegistration, policyVersions } = settings;
  return {
    lookup: settings.lookup,
    lookupRiskAccepted: settings.lookupRiskAccepted,
    selfRegister: selfRegistration !== null,
    ticketTypeId: selfRegistration?.ticketTypeId?.toString() ?? null,
    status: selfRegistration?.status ?? 'pending',
    askPolicy: settings.askPolicy,
    policy: {
      english: policyVersions[0]?.english ?? '',
      italian: policyVersions[0]?.italian ?? '',
    },
    askSharing: settings.askSharing,
    confirmBadge: settings.confirmBadge,
    printOnly: settings.printOnly,
    reprint: settings.reprint,
    timeoutSeconds: settings.timeoutSeconds,
  };
}

export function toChoices(draft: Draft): KioskOptionsInput {
  const { selfRegister, ticketTypeId, status, askPolicy, policy, ...rest } = draft;
  return {
    ...rest,
    selfRegistration: selfRegister
      ? { ticketTypeId: ticketTypeId === null ? null : Number(ticketTypeId), status }
      : null,
    policy: askPolicy ? policy : null,
  };
}
