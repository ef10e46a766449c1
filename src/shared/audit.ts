import audit from './texts/en/audit.json' with { type: 'json' };

export type AuditedAction = keyof typeof audit.actions;

/** A stored entry may name an action that this release has no words for. */
export const isAudited = (action: string): action is AuditedAction =>
  Object.hasOwn(audit.actions, action);
