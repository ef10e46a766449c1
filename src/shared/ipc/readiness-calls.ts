export const READINESS_CALLS = {};
