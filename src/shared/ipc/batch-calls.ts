export const BATCH_CALLS = {};
