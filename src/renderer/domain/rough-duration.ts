import { DAY, HOUR, MINUTE, SECOND } from '#shared/time.ts';

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** A length of time, whatever its sign, in the one unit that suits it. */
export function roughDuration(ms: number, language: string): string {
  const length = Math.abs(ms);
  const [unit, size] = UNITS.find(([, each]) => length >= 1.5 * each) ?? ['second', SECOND];
  const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' });
  return format.format(Math.round(length / size));
}
