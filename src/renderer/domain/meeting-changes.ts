import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent } from 'react';
import { Subject } from 'rxjs';
import { MyMeetingsChangedDocument } from '#shared/generated/graphql.ts';
import { MINUTE, SECOND } from '#shared/time.ts';
import { useSite } from './site.ts';
import { watchHub } from './watch-hub.ts';

/** What this app did itself shows even while its socket is down. */
export const meetingsChangedHere = new Subject<void>();

/** Asks again whenever the subscription fires: by default, when the viewer's meetings change. */
export function useMeetingChanges(
  refetch: () => Promise<unknown>,
  subscription: TypedDocumentNode<unknown, { editionId: number }> = MyMeetingsChangedDocument,
): void {
  const client = useApolloClient();
  const { editionId } = useSite();
  const again = useEffectEvent(() => void refetch().catch(() => null));
  useEffect(() => {
    const pace = { calmMs: SECOND, heartbeatMs: 5 * MINUTE, ownChanges: meetingsChangedHere };
    return watchHub(client, subscription, { editionId }, pace)(() => again());
  }, [client, subscription, editionId]);
}
