import audit from './texts/en/audit.json' with { type: 'json' };

export type AuditedAction = keyof typeof audit.actions;

/** A mutation is logged if the log has words for it. */
export const isAudited = (action: string): action is AuditedAction =>
  Object.hasOwn(audit.actions, action);
