// An edition's `UserFields`. Each is the name of a built-in field, which it makes required, or
// a field that is asked at sign-up: `T-shirt size | Taglia della maglietta* [S, M, L]`.
import { objectionTo } from './field-values.ts';
import { labelOf, plainColumn, type Field } from './fields.ts';
import type { ProfileDetails } from './profile.ts';
import { Refusal } from './refusal.ts';

export const OPTIONAL_FIELDS = [
  'company',
  'role',
  'country',
  'region',
  'province',
  'city',
  'biography',
  'avatar',
  'links',
  'industries',
  'interests',
] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];
const ALWAYS_ASKED = ['firstname', 'lastname', 'language', 'email'];

export interface UserFields {
  required: OptionalField[];
  questions: Field[];
}

const parts = (list: string, separator: string): string[] => [
  ...new Set(list.split(separator).flatMap((part) => part.trim() || [])),
];

function readQuestion(entry: string): Field | null {
  const opening = entry.endsWith(']') ? entry.lastIndexOf('[') : -1;
  const wording = (opening < 0 ? entry : entry.slice(0, opening)).trim();
  const [key, italian] = parts(wording.replace(/\*$/, ''), '|');
  if (key === undefined) return null;
  const choices = opening < 0 ? [] : parts(entry.slice(opening + 1, -1), ',');
  return {
    ...plainColumn(key),
    italian: italian ?? '',
    type: choices.length > 0 ? 'choice' : 'text',
    choices,
    personal: true,
    atSignUp: true,
    required: wording.endsWith('*'),
  };
}

export function readUserFields(entries: readonly string[]): UserFields {
  const required = new Set<OptionalField>();
  const questions = new Map<string, Field>();
  for (const entry of entries) {
    const question = readQuestion(entry.trim());
    if (!question || ALWAYS_ASKED.includes(question.key.toLowerCase())) continue;
    const builtIn = OPTIONAL_FIELDS.find((field) => field === question.key.toLowerCase());
    if (builtIn) required.add(builtIn);
    else questions.set(question.key, question);
  }
  return { required: [...required], questions: [...questions.values()] };
}

export const isBuiltIn = (key: string): boolean =>
  [...OPTIONAL_FIELDS, ...ALWAYS_ASKED].includes(key.toLowerCase());

/** Without the signs that give an entry its shape. */
const plain = (words: string): string => words.replaceAll(/[|[\]]|\*+$/g, ' ').trim();

function writeQuestion({ key, italian, required, type, choices }: Field): string {
  const wording = [...new Set([key, italian || key])].map(plain).join(' | ');
  const offered = choices.map((choice) => plain(choice).replaceAll(',', ' ')).join(', ');
  return `${wording}${required ? '*' : ''}${type === 'choice' ? ` [${offered}]` : ''}`;
}

export const writeUserFields = ({ required, questions }: UserFields): string[] => [
  ...new Set(required),
  ...questions.map(writeQuestion),
];

export const answerTo = (question: Field, answers: ProfileDetails['answers']): string =>
  answers.find((given) => given.question === question.key)?.answer.trim() ?? '';

/** What the edition asks for and a profile lacks, each with the path of its input in the form. */
export function unmetFields(
  { required, questions }: UserFields,
  details: Omit<ProfileDetails, 'locale'> & { locale: string | null; avatar: string | null },
): [path: string, refusal: Refusal][] {
  const unmet: [string, Refusal][] = [];
  for (const field of required) {
    const value = details[field] ?? '';
    const filled = typeof value === 'string' ? value.trim() : value;
    if (filled.length === 0) unmet.push([field, new Refusal('error.required', { field })]);
  }
  for (const [index, question] of questions.entries()) {
    const name = labelOf(question, details.locale ?? '');
    const objection = objectionTo({}, question, answerTo(question, details.answers), name);
    if (objection) unmet.push([`answers.${index}.answer`, objection]);
  }
  return unmet;
}
