export const PLACEMENT_JOBS = {};
