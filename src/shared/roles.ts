export const ROLES = [
  'participant',
  'speaker',
  'exhibitor-manager',
  'company-manager',
  'desk-staff',
  'desk-supervisor',
  'admin',
] as const;
export type Role = (typeof ROLES)[number];

const HOLDERS = {
  /** Scan, search, print, correct a ticket, and undo one's own recent scans. */
  workDesk: ['desk-staff', 'desk-supervisor', 'admin'],
  /** Override a refusal and undo any scan. */
  supervise: ['desk-supervisor', 'admin'],
  /** Import and export tickets, and pair stations. */
  organise: ['admin'],
} as const satisfies Record<string, readonly Role[]>;
export type Permission = keyof typeof HOLDERS;

export function can(roles: readonly Role[], permission: Permission): boolean {
  return HOLDERS[permission].some((role) => roles.includes(role));
}
