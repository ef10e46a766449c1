import { ICAL } from './content-lines.ts';

const { vcard3, icalendar } = ICAL.design;
/** Version 3.0 escapes a semicolon in any text, as a calendar does. The library leaves it bare. */
const DESIGN = { ...vcard3, value: icalendar.value };

export interface Vcard {
  firstName: string;
  lastName: string;
  company: string;
  role: string;
  email: string | null;
  note: string;
}

/** The library escapes a line feed, but no other character that could end a line. */
const clean = (text: string): string =>
  text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/(?!\n)\p{Cc}/gu, ' ');

/** Version 3.0, which every phone's address book reads. */
export function writeVcards(cards: Vcard[]): string {
  return cards
    .map(({ firstName, lastName, company, role, email, note }) => {
      const name = `${firstName} ${lastName}`.trim() || (email ?? company);
      const optional = Object.entries({ org: company, title: role, email: email ?? '', note });
      const properties = [
        ['version', {}, 'text', '3.0'],
        ['fn', {}, 'text', clean(name)],
        ['n', {}, 'text', [clean(lastName), clean(firstName), '', '', '']],
        ...optional
          .filter(([, value]) => value !== '')
          .map(([key, value]) => [key, {}, 'text', key === 'org' ? [clean(value)] : clean(value)]),
      ];
      const lines = properties.map((property) => ICAL.stringify.property(property, DESIGN, false));
      return ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');
    })
    .join('');
}
