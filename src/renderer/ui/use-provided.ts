import { use, type Context } from 'react';

/** Reads a context that the app always provides above this point. */
export function useProvided<T>(context: Context<T | null>): T {
  const value = use(context);
  if (value === null) throw new Error('A context was used outside its provider');
  return value;
}
