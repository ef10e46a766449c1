/** What a new event needs, in a sensible order, and the page on which it is done. */
export const CHECKLIST = {
  dates: '/admin/editions',
  branding: '/admin/site',
  policy: '/admin/site',
  guests: '/admin/guests/import',
  badge: '/admin/badges',
  staff: '/admin/staff',
  stations: '/admin/stations',
  programme: '/admin/programme',
  address: '/admin/site',
  mail: '/admin/mail',
  invited: '/admin/attendees',
} as const;
export type ChecklistStep = keyof typeof CHECKLIST;
export const CHECKLIST_STEPS = Object.keys(CHECKLIST) as ChecklistStep[];
