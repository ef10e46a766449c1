export const CHAT_JOBS = {};
