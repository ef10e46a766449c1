export const StationList = (): null => null;
