import { answerIn } from './cells.ts';

const PARTICLE =
  /^(d[aeiu]|del|dell[aeo]|de[gl]li|dei|dal|dalla|l[aeo]|van|von|der|den|te[nr]?|zu|dos|das|bin|al|el|san|st\.?|mac)$/i;
/** Those in the second group are also names or words, unless a dot follows. */
const TITLE =
  /^(?:(?:prof|dott|dr|sig)\.?(?:ssa|essa|ra|na)\.?|(?:prof|dott|dr|avv|mr|mrs|mme|mlle|sra|srta|herr|frau|miss|dipl\.?-\p{L}+|dr\.-ing)\.?|(?:sig|ing|arch|geom|rag|on|sen|mag|med|rer|nat|phil|jur|habil|ms|mx|rev|hon|dra|lic|pr|h\.c|pd)\.|ms)$/iu;
const DEGREE = /^(?:ph\.?d|m\.d|m\.?sc|b\.?sc|m\.?b\.?a|ll\.?m|esq|dds|cpa|pmp|m\.a)\.?$/i;
const SUFFIX = /^(?:[JjSs]n?r\.?|II|III|IV)$/;

interface Name {
  firstName: string | null;
  lastName: string | null;
}

type Order = 'given-first' | 'surname-first';

/** A badge says who someone is, so "Prof. Dr." and "PhD" go, as long as a name is left. */
function withoutHonours(name: string): string {
  if (!name.includes(' ')) return name;
  const words = name.split(' ');
  while (words.length > 1 && TITLE.test(words[0] ?? '')) words.shift();
  const isDegree = (word = ''): boolean => DEGREE.test(word.replace(/,$/, '')) || word === 'MD';
  while (words.length > 1 && isDegree(words.at(-1))) words.pop();
  return words.join(' ').replace(/,$/, '');
}

/**
 * Splits a whole name for the badge's two lines: at a comma, or before the last word and its
 * particles. Where that is the wrong place, the two parts still read as the name that was given.
 */
function splitName(whole: string, order: Order): Name {
  const name = withoutHonours(whole);
  const ending = name.slice(name.lastIndexOf(' ') + 1);
  if (name.includes(' ') && SUFFIX.test(ending)) {
    const parts = splitName(name.slice(0, -ending.length).replace(/[\s,]+$/, ''), order);
    if (parts.lastName) return { ...parts, lastName: `${parts.lastName} ${ending}` };
  }
  const [before = '', after, ...rest] = name.split(',').map((part) => part.trim());
  if (before && after && rest.length === 0)
    return { firstName: withoutHonours(after), lastName: before };
  const words = name.split(' ');
  if (words.length === 1) {
    // After a title, a lone name is a surname.
    return name === whole
      ? { firstName: name, lastName: null }
      : { firstName: null, lastName: name };
  }
  if (order === 'surname-first') {
    let end = 1;
    while (end < words.length - 1 && PARTICLE.test(words[end - 1] ?? '')) end += 1;
    const firstName = withoutHonours(words.slice(end).join(' '));
    return { firstName, lastName: words.slice(0, end).join(' ') };
  }
  let start = words.length - 1;
  while (start > 1 && PARTICLE.test(words[start - 1] ?? '')) start -= 1;
  return { firstName: words.slice(0, start).join(' '), lastName: words.slice(start).join(' ') };
}

/** Fills in from a whole name what the columns of its parts leave out. */
export function completeName(given: Name, whole: string | null, order: Order): Name {
  const firstName = given.firstName && withoutHonours(given.firstName);
  const lastName = given.lastName && withoutHonours(given.lastName);
  const known = firstName ?? lastName;
  if (whole === null || (firstName && lastName)) return { firstName, lastName };
  if (known === null) return splitName(whole, order);
  const name = withoutHonours(whole);
  const rest = name.includes(known)
    ? answerIn(name.replace(known, '').replace(/^[\s,]+|[\s,]+$/g, ''))
    : null;
  return { firstName: firstName ?? rest, lastName: lastName ?? rest };
}

/** A line as it is pasted from a mail or a chat: `3. Ada Prova <ada@example.org>`. */
export function readPasted(line: string): { name: string | null; email: string | null } {
  const bare = line.replace(/^(?:\d{1,4}[.)]|[-–•*]) /, '');
  const [, name = bare, email = null] =
    /^(?:"?(.*?)"?(?: [-–])? )?[<(]?([^\s<(]+@[^\s>),;]+)[>)]?[,;]?$/.exec(bare) ?? [];
  return { name: answerIn(email !== null && name === bare ? '' : name), email };
}
