import type { PersonalData } from '#server/features/profiles/kept-data.ts';

export const PLACEMENT_DATA: Record<string, PersonalData> = {};
