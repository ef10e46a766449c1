import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const NEWS_DATA: Record<string, PersonalData> = {};
