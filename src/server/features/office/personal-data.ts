import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const OFFICE_DATA: Record<string, PersonalData> = {};
