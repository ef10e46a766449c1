export const SCANNER_CALLS = {};
