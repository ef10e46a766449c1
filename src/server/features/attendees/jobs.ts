export const ATTENDEES_JOBS = {};
