import ICAL from 'ical.js';

// A line may have 75 octets, and the library does not count the space that begins a folded one.
ICAL.foldLength = 74;

/** ical.js, set to write lines as calendars and vCards must have them. */
export { ICAL };
