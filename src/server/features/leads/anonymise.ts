import type { Rules } from '#server/features/attendees/rule.ts';

export const LEADS_RULES: Rules = {};
