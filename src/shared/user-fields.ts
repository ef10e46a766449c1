// An edition's `UserFields`. Each is the name of a built-in field, which it makes required, or a
// question: `T-shirt size | Taglia della maglietta* [S, M, L]`. See docs/profile.md.
import { z } from 'zod';
import { requiredText, text } from './inputs.ts';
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

export interface Question {
  /** The first wording, under which answers are kept. */
  key: string;
  italian: string;
  required: boolean;
  /** Empty for a free answer. */
  choices: string[];
}

export interface UserFields {
  required: OptionalField[];
  questions: Question[];
}

const parts = (list: string, separator: string): string[] => [
  ...new Set(list.split(separator).flatMap((part) => part.trim() || [])),
];

function readQuestion(entry: string): Question | null {
  const opening = entry.endsWith(']') ? entry.lastIndexOf('[') : -1;
  const wording = (opening < 0 ? entry : entry.slice(0, opening)).trim();
  const [key, italian] = parts(wording.replace(/\*$/, ''), '|');
  if (key === undefined) return null;
  return {
    key,
    italian: italian ?? key,
    required: wording.endsWith('*'),
    choices: opening < 0 ? [] : parts(entry.slice(opening + 1, -1), ','),
  };
}

export function readUserFields(entries: readonly string[]): UserFields {
  const required = new Set<OptionalField>();
  const questions = new Map<string, Question>();
  for (const entry of entries) {
    const question = readQuestion(entry.trim());
    if (!question || ALWAYS_ASKED.includes(question.key.toLowerCase())) continue;
    const builtIn = OPTIONAL_FIELDS.find((field) => field === question.key.toLowerCase());
    if (builtIn) required.add(builtIn);
    else questions.set(question.key, question);
  }
  return { required: [...required], questions: [...questions.values()] };
}

/** Together they keep an entry within what a device stores of a site. */
export const QUESTION_LIMITS = { count: 50, wording: 200, choices: 30, choice: 50 } as const;

const isPlain = (wording: string): boolean => !/[|[\]]|\*$/.test(wording);
const BUILT_IN = new Set<string>([...OPTIONAL_FIELDS, ...ALWAYS_ASKED]);

/** Only questions that read back as they were written. */
export const questionsInput = z
  .array(
    z.object({
      key: requiredText(QUESTION_LIMITS.wording)
        .refine(isPlain, 'error.question_signs')
        .refine((key) => !BUILT_IN.has(key.toLowerCase()), 'error.question_built_in'),
      italian: text(QUESTION_LIMITS.wording).trim().refine(isPlain, 'error.question_signs'),
      required: z.boolean(),
      choices: z
        .array(requiredText(QUESTION_LIMITS.choice))
        .max(QUESTION_LIMITS.choices)
        .refine((choices) => !/[,[\]]/.test(choices.join('')), 'error.choice_signs'),
    }),
  )
  .max(QUESTION_LIMITS.count)
  .superRefine((questions, context) => {
    for (const [at, { key }] of questions.entries()) {
      if (questions.findIndex((other) => other.key === key) < at)
        context.addIssue({ code: 'custom', path: [at, 'key'], message: 'error.question_twice' });
    }
  });

function writeQuestion({ key, italian, required, choices }: Question): string {
  const wording = italian && italian !== key ? `${key} | ${italian}` : key;
  return `${wording}${required ? '*' : ''}${choices.length > 0 ? ` [${choices.join(', ')}]` : ''}`;
}

export const writeUserFields = ({ required, questions }: UserFields): string[] => [
  ...new Set(required),
  ...questions.map(writeQuestion),
];

export const wordingOf = (question: Question, locale: string): string =>
  locale === 'it' ? question.italian : question.key;

export const answerTo = (question: Question, answers: ProfileDetails['answers']): string =>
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
    const answer = answerTo(question, details.answers);
    const offered = question.choices.length === 0 || question.choices.includes(answer);
    if (answer === '' ? !question.required : offered) continue;
    const params = { question: wordingOf(question, details.locale ?? '') };
    unmet.push([`answers.${index}.answer`, new Refusal('error.answer_needed', params)]);
  }
  return unmet;
}
