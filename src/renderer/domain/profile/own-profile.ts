import { useSyncExternalStore } from 'react';
import { useHost } from '#renderer/domain/host.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { Refusal } from '#shared/refusal.ts';
import { OwnProfileDocument, type OwnProfileQuery } from './operations.generated.ts';

export type OwnProfile = OwnProfileQuery['ownProfile'];

interface Looked {
  profile: OwnProfile | undefined;
  error: unknown;
  retry: () => unknown;
}

/** The viewer's profile in this edition. It is fetched once, however many ask for it. */
export function useOwnProfile(): Looked {
  const tokens = useTokens();
  // A station that was unlocked without its hub has no token to ask with.
  const hasToken = useSyncExternalStore(tokens.subscribe, () => tokens.access() !== null);
  const skip = useHost().app?.mode === 'kiosk' || !hasToken;
  const { data, error, reload } = useRead(OwnProfileDocument, skip ? null : {});
  return skip
    ? { profile: undefined, error: new Refusal('error.hub_unreachable'), retry: tokens.announce }
    : { profile: data?.ownProfile, error, retry: reload };
}
