import { startKiosk, type Kiosk } from '#main/station/kiosk.ts';
import type { Station } from '#main/station/station.ts';
import { Refusal } from '#shared/refusal.ts';
import { isSerialTrouble } from '#shared/scanning/serial.ts';
import type { Desktop } from './desktop.ts';
import { scannersOf } from './scanners.ts';

const started = new WeakMap<Station, Kiosk>();

/** The kiosk of whichever station is open, since an app can become one by joining an event. */
export function kioskOf(desktop: Desktop): Kiosk {
  if (desktop.state().mode !== 'kiosk') throw new Refusal('error.access_denied');
  const station = desktop.station();
  const kiosk = started.get(station) ?? startKiosk(station, () => cannotRead(desktop));
  started.set(station, kiosk);
  return kiosk;
}

function cannotRead(desktop: Desktop): boolean {
  const { serial, settings } = scannersOf(desktop).state();
  return isSerialTrouble(serial) && !settings.camera.enabled;
}
