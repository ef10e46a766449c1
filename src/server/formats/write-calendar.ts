import { ICAL } from './content-lines.ts';

export interface CalendarEntry {
  /** Stays the same, so that a calendar updates the entry in place. */
  key: string;
  revision: number;
  title: string;
  description: string | null;
  place: string | null;
  startsAt: number;
  endsAt: number;
  cancelled: boolean;
}

const utc = (at: number): InstanceType<typeof ICAL.Time> =>
  ICAL.Time.fromJSDate(new Date(at), true);

function component(
  name: string,
  properties: Record<string, string | number | object | null>,
): InstanceType<typeof ICAL.Component> {
  const made = new ICAL.Component(name);
  for (const [property, value] of Object.entries(properties)) {
    // The library escapes line feeds, and would let a carriage return through.
    if (value !== null)
      made.addPropertyWithValue(
        property,
        typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : value,
      );
  }
  return made;
}

export function writeCalendar(
  { name, host, now }: { name: string; host: string; now: number },
  entries: CalendarEntry[],
): string {
  const calendar = component('vcalendar', {
    version: '2.0',
    prodid: '-//Foyer//Agenda//EN',
    'x-wr-calname': name.replace(/\s+/g, ' '),
    'x-published-ttl': 'PT15M',
  });
  for (const entry of entries) {
    calendar.addSubcomponent(
      component('vevent', {
        uid: `${entry.key}@${host}`,
        sequence: entry.revision,
        dtstamp: utc(now),
        dtstart: utc(entry.startsAt),
        dtend: utc(entry.endsAt),
        summary: entry.title,
        description: entry.description,
        location: entry.place,
        status: entry.cancelled ? 'CANCELLED' : 'CONFIRMED',
      }),
    );
  }
  return `${calendar.toString()}\r\n`;
}
