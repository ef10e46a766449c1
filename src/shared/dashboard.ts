import { MINUTE } from './time.ts';

/** Every time zone is a whole number of these from UTC, so none straddles a midnight. */
export const ARRIVAL_SLOT = 15 * MINUTE;

export const NO_SHOWS_PAGE = 20;
/** The day picker offers the latest of the days that have scans. */
export const DAYS_OFFERED = 60;
