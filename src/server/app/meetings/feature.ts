import { ABOUT_NOBODY, OWN, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as adminResolvers from './admin-resolvers.ts';
import { meetingExpiryJob } from './expiry.ts';
import { exportMeetings } from './export.ts';
import { meetingReminderJob } from './follow-meeting.ts';
import { partBlocked } from './parting.ts';
import { MEETINGS_DATA } from './personal-data.ts';
import * as resolvers from './resolvers.ts';

export const meetings: Feature = {
  modules: ['MEETING'],
  resolvers: [adminResolvers, resolvers],
  jobs: [meetingExpiryJob, meetingReminderJob],
  exports: { meetings: { role: 'organise', load: exportMeetings } },
  hooks: { blocked: partBlocked, tidy: partBlocked },
  personalData: MEETINGS_DATA,
  anonymising: {
    meetingMembers: { delete: via('meetingId', 'meetings') },
    meetings: { delete: OWN },
    busyTimes: { delete: OWN },
    meetingAreas: ABOUT_NOBODY,
    meetingPlans: ABOUT_NOBODY,
  },
};
