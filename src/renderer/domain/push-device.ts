// Keeps the hub's record of this device in step with the browser's permission and the user's switch.
import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { PUSH_LIMITS } from '#shared/push.ts';
import { ask, tell } from './hub/requests.ts';
import { useHost } from './host.ts';
import {
  AddSitePushDocument,
  PushKeyDocument,
  RemovePushDeviceDocument,
} from './push.generated.ts';
import { useSite } from './site.ts';
import { STORAGE_KEYS } from './storage-keys.ts';
import { readStored, writeStored } from './stored.ts';

export type PushState = 'unsupported' | 'blocked' | 'disabled' | 'enabled';

const CHANGED = 'foyer:push-state';

const allowsDevice = (): boolean => readStored(STORAGE_KEYS.allowDevice, z.boolean()) ?? true;

function stateOf(isDesktop: boolean): PushState {
  const chosen = allowsDevice() ? 'enabled' : 'disabled';
  if (isDesktop) return chosen;
  if (!isSecureContext || !('Notification' in window && 'PushManager' in window))
    return 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  return Notification.permission === 'granted' ? chosen : 'disabled';
}

function watchState(listener: () => void): () => void {
  const life = new AbortController();
  const { signal } = life;
  for (const name of [CHANGED, 'storage', 'focus']) addEventListener(name, listener, { signal });
  if ('permissions' in navigator) {
    navigator.permissions
      .query({ name: 'notifications' })
      .then((status) => status.addEventListener('change', listener, { signal }))
      .catch(() => null);
  }
  return () => life.abort();
}

export function allowDevice(allowed: boolean): void {
  writeStored(STORAGE_KEYS.allowDevice, allowed);
  dispatchEvent(new Event(CHANGED));
}

/** Ends the browser's subscription, and takes its notifications off the screen. */
export async function leavePushService(): Promise<void> {
  const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  const registration = await workers?.getRegistration();
  if (!registration || !('pushManager' in registration)) return;
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  for (const shown of await registration.getNotifications()) shown.close();
}

async function subscribe(client: ApolloClient): Promise<string> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { pushKey } = await ask(client, PushKeyDocument, {});
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
    // It was subscribed under another key, as when the hub has been set up afresh.
    await leavePushService();
    return pushManager.subscribe(options);
  });
  return JSON.stringify(subscription);
}

async function register(client: ApolloClient, IdSite: number): Promise<void> {
  const state = stateOf(false);
  if (state === 'unsupported') return;
  const known = localStorage.getItem(STORAGE_KEYS.pushToken);
  const remove = async (SubscriptionId: string): Promise<unknown> =>
    tell(client, RemovePushDeviceDocument, { SubscriptionId });

  if (Notification.permission !== 'granted') {
    if (!known) return;
    await remove(known);
    localStorage.removeItem(STORAGE_KEYS.pushToken);
    localStorage.removeItem(STORAGE_KEYS.allowDevice);
    return leavePushService();
  }
  const AllowDevice = state === 'enabled';
  const IdSubscription = AllowDevice ? await subscribe(client) : known;
  if (!IdSubscription) return;
  if (known && known !== IdSubscription) await remove(known);
  const UserAgent = navigator.userAgent.slice(0, PUSH_LIMITS.userAgent);
  const input = { IdSite, IdSubscription, UserAgent, AllowDevice };
  await tell(client, AddSitePushDocument, { input });
  localStorage.setItem(STORAGE_KEYS.pushToken, IdSubscription);
}

let registering = Promise.resolve();

/** The state of push on this device, which is registered with the hub for as long as this is used. */
export function usePushDevice(): PushState {
  const client = useApolloClient();
  const { id: siteId } = useSite();
  const isDesktop = useHost().app !== null;
  const state = useSyncExternalStore(watchState, () => stateOf(isDesktop));
  // It can be revoked while the switch is off, which leaves the state as it was.
  const permission = useSyncExternalStore(watchState, () => window.Notification?.permission);

  useEffect(() => {
    if (isDesktop) return undefined;
    function sync(): void {
      // A failure is only logged: the open app still hears everything over its websocket.
      registering = registering.then(() => register(client, siteId)).catch(console.warn);
    }
    sync();
    addEventListener('online', sync);
    return () => removeEventListener('online', sync);
  }, [client, siteId, isDesktop, state, permission]);

  return state;
}
