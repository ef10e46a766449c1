// What a visitor does at a station. A kiosk's screen is told as little as it can do with.
import type { KioskResult, KioskState } from '#shared/ipc/kiosk-calls.ts';
import type { Station } from './station.ts';

export async function scanAtKiosk(
  station: Station,
  readings: string[],
): Promise<KioskResult | null> {
  const outcome = await station.scan({ readings }, null);
  if (!outcome) return null;
  const { verdict } = outcome.decision;
  // A ticket picked up from the floor does not tell its finder whose it is.
  const firstName = verdict === 'admitted' ? (outcome.ticket?.firstName ?? null) : null;
  return { verdict, firstName, jobId: outcome.jobId };
}

export function kioskState(station: Station): KioskState {
  return { printer: station.room.state(), prints: station.autoPrint() !== 'never' };
}
