// What each entry of the browser's history remembers, for as long as the app is open.
import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

const kept = new Map<string, unknown>();
const cameFrom = new Map<string, string | undefined>();
let last: { key: string; pathname: string } | undefined;

/** Notes the page before each page. The app calls it once. */
export function useTrail(): void {
  const { key, pathname } = useLocation();
  const type = useNavigationType();
  useEffect(() => {
    if (last && last.key !== key && type !== NavigationType.Pop)
      cameFrom.set(key, type === NavigationType.Push ? last.pathname : cameFrom.get(last.key));
    last = { key, pathname };
  }, [key, pathname, type]);
}

export const pageBefore = (key: string): string | undefined => cameFrom.get(key);

/** State that Back brings back, for a list's search or filter that is not in the address. */
export function useKeptState<T>(name: string, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const place = `${useLocation().key} ${name}`;
  const [value, setValue] = useState(() => (kept.get(place) as T | undefined) ?? initial);
  useEffect(() => void kept.set(place, value), [place, value]);
  return [value, setValue];
}
