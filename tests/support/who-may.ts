export const SUPERVISORS = ['desk-supervisor', 'admin'];
export const STAFF = ['desk-staff', ...SUPERVISORS];
/** Those who have a role in edition 1. */
export const MEMBERS = ['participant', 'speaker', 'exhibitor-manager', 'company-manager', ...STAFF];
/** One is an admin on another site, and one of another edition on this site. */
export const ACCOUNTS = ['foreign-admin', 'sibling-admin', ...MEMBERS];
export const STATIONS = ['desk', 'kiosk', 'foreign-desk'];
export const EVERYONE = ['stranger', ...ACCOUNTS, ...STATIONS, 'revoked-desk'];

/** An id that nothing has. */
export const ID = '"00000000"';

/**
 * A call of a field of the API, or an HTTP method and a path; who is let through; and for a
 * subscription the topic that feeds it.
 */
export type WhoMay = [call: string, allowed: string[], topic?: string][];
