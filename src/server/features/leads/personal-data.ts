import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const LEADS_DATA: Record<string, PersonalData> = {};
