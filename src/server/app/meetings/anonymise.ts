import { ABOUT_NOBODY, OWN, via, type Rules } from '#server/platform/anonymise-rule.ts';

export const MEETINGS_RULES: Rules = {
  meetingMembers: { delete: via('meetingId', 'meetings') },
  meetings: { delete: OWN },
  busyTimes: { delete: OWN },
  meetingAreas: ABOUT_NOBODY,
  meetingPlans: ABOUT_NOBODY,
};
