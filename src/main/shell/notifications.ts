import { BrowserWindow, nativeImage, Notification, type NativeImage } from 'electron';
import type { NativeNotice } from '#shared/ipc/app-calls.ts';
import { SECOND } from '#shared/time.ts';
import { Refusal } from '#shared/refusal.ts';

const KEPT = 20;
const ICON_PATIENCE = 2 * SECOND;

/** By tag, oldest first. One that is let go of can no longer report a click. */
const shown = new Map<string, { notification: Notification; settle(clicked: boolean): void }>();

function withdraw(tag: string): void {
  const old = shown.get(tag);
  shown.delete(tag);
  old?.notification.close();
  old?.settle(false);
}

export function withdrawNotifications(): void {
  for (const tag of shown.keys()) withdraw(tag);
}

async function fetchIcon(url: string): Promise<NativeImage> {
  const signal = AbortSignal.timeout(ICON_PATIENCE);
  const response = await fetch(url, { signal, redirect: 'error' });
  return nativeImage.createFromBuffer(Buffer.from(await response.arrayBuffer()));
}

function comeForward(): void {
  const [window] = BrowserWindow.getAllWindows();
  if (window?.isMinimized()) window.restore();
  window?.focus();
}

/** Resolves to true when it is clicked, and to false when it gives way to newer ones. Rejects if the system cannot show it. */
export async function showNotification(notice: NativeNotice, hubAddress: string): Promise<boolean> {
  const { title, body, tag } = notice;
  if (!Notification.isSupported()) throw new Refusal('error.unexpected');
  const icon = notice.icon
    ? await fetchIcon(`http://${hubAddress}${notice.icon}`).catch(() => undefined)
    : undefined;
  for (const old of [tag, ...[...shown.keys()].slice(0, 1 - KEPT)]) withdraw(old);
  const notification = new Notification({ title, body, icon });
  return new Promise((settle, fail) => {
    shown.set(tag, { notification, settle });
    notification.once('failed', () => fail(new Refusal('error.unexpected')));
    notification.once('click', () => {
      comeForward();
      settle(true);
    });
    notification.show();
  });
}
