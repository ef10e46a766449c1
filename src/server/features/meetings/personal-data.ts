import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const MEETINGS_DATA: Record<string, PersonalData> = {};
