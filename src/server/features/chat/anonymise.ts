import type { Rules } from '#server/features/attendees/rule.ts';

export const CHAT_RULES: Rules = {};
