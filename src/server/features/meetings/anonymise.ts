import type { Rules } from '#server/features/attendees/rule.ts';

export const MEETINGS_RULES: Rules = {};
