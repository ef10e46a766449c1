import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const PEOPLE_DATA: Record<string, PersonalData> = {};
