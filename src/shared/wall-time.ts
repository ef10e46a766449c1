// Times as a person types them, `2027-03-01T09:00`, on the event's clock and not the device's.
import { DateTime } from 'luxon';

const FORMAT = "yyyy-MM-dd'T'HH:mm";

export const toWallTime = (instant: string, zone: string): string =>
  DateTime.fromISO(instant, { zone }).toFormat(FORMAT);

/** NaN for what is no time there, such as one in the hour that the clocks skip in spring. */
export function fromWallTime(typed: string, zone: string): number {
  const time = DateTime.fromFormat(typed, FORMAT, { zone });
  return time.toFormat(FORMAT) === typed ? time.toMillis() : Number.NaN;
}
