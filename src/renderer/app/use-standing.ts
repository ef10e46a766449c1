import { createContext } from 'react';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { landingFor, type HasPage, type Standing } from './route-rules.ts';

/** Handed down, since pages that imported the list of pages would import themselves. */
export const PagesContext = createContext<HasPage | null>(null);
export const useHasPage = (): HasPage => useProvided(PagesContext);

export const useStanding = (): Standing => ({
  roles: useViewer().roles,
  modules: useSite().modules,
});

/** Where the root leads this viewer; undefined for the home page. */
export function useLanding(): string | undefined {
  const atStation = useHost().app !== null;
  return landingFor(useSite(), { ...useStanding(), atStation }, useHasPage());
}
