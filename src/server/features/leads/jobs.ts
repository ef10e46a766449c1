export const LEADS_JOBS = {};
