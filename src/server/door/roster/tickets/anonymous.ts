export const ANONYMOUS_TICKET = {
  firstName: null,
  lastName: null,
  email: null,
  company: null,
  role: null,
  note: null,
  collectedBy: null,
  custom: '{}',
  sourceId: null,
  imported: null,
  accountId: null,
  sharesDetails: 0,
} as const;
