import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';

export const EXPO_DATA: Record<string, PersonalData> = { standTeams: rowsIn('standStaff') };
