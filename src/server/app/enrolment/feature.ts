import { OWN, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as codeResolvers from './code-resolvers.ts';
import { exportCodes } from './codes.ts';
import { invitationMailJob } from './invitations.ts';
import { discardExpiredLinks } from './links.ts';
import * as recoveryResolvers from './recovery-resolvers.ts';
import { recoveryMailJob } from './recovery.ts';
import * as staffResolvers from './staff-resolvers.ts';
import { ticketMailJob } from './ticket-mail.ts';

export const enrolment: Feature = {
  resolvers: [codeResolvers, recoveryResolvers, staffResolvers],
  jobs: [recoveryMailJob, ticketMailJob, invitationMailJob],
  exports: { codes: { role: 'organise', load: exportCodes } },
  anonymising: {
    accountLinks: { delete: via('ticketId', 'tickets') },
    invitations: { delete: OWN },
    accreditationCodes: { delete: OWN },
  },
  hooks: { tidy: discardExpiredLinks },
};
