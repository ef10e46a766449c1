import type { Rules } from '#server/features/attendees/rule.ts';

export const PLACEMENT_RULES: Rules = {};
