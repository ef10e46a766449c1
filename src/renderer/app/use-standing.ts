import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { landingFor, type Standing } from './route-rules.ts';

export const useStanding = (): Standing => ({
  roles: useViewer().roles,
  modules: useSite().modules,
});

/** Where the root leads this viewer; undefined for the home page. */
export function useLanding(): string | undefined {
  const atStation = useHost().app !== null;
  return landingFor(useSite(), { ...useStanding(), atStation });
}
