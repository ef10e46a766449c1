import type { Rules } from '#server/features/attendees/rule.ts';

export const PEOPLE_RULES: Rules = {};
