export const MEETINGS_JOBS = {};
