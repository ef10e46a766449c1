import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const CHAT_DATA: Record<string, PersonalData> = {};
