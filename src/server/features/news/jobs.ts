export const NEWS_JOBS = {};
