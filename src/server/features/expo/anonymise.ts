import type { Rules } from '#server/features/attendees/rule.ts';

export const EXPO_RULES: Rules = {};
