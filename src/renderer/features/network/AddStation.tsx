export const AddStation = (): null => null;
