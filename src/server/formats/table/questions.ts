import { LASTING_QUESTIONS, type Corrections, type Question } from '#shared/imports.ts';
import type { Place, QuestionKind, QuestionOption } from '#shared/imports.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

export interface Doubt<Option extends string> extends Partial<Place> {
  kind: QuestionKind;
  /** What tells it from others of its kind, if that is not its place. */
  subject?: string;
  value: string;
  other?: string;
  count?: number;
  /** The first is what is done while there is no answer. */
  options: [Option, ...Option[]];
  labels?: Map<string, string>;
}

/** Puts a question in the preview. Returns the organiser's answer, or null while there is none. */
export type Ask = <Option extends string>(doubt: Doubt<Option>) => Option | null;

type Answers = Corrections['answers'];

export interface Questions {
  ask: Ask;
  /** The open ones of each kind get their share of the list, however many another kind has. */
  listed(): Question[];
  open(): number;
  /** Whether a remembered answer was used. */
  recalled(): boolean;
  lasting(): Answers;
}

const toMap = (answers: Answers): Map<string, string> =>
  new Map(answers.map(({ question, answer }) => [question, answer]));

export function startQuestions(given: Answers, remembered: () => Answers): Questions {
  const now = toMap(given);
  const asked = new Map<QuestionKind, Question[]>();
  const lasting = new Map<string, string>();
  let earlier: Map<string, string> | undefined;
  let [open, recalled] = [0, false];

  const ask: Ask = ({ kind, subject, options, labels, ...doubt }) => {
    const { value, other = null, count = 1, row = null, sheet = null } = doubt;
    const about = subject ?? [sheet, row].filter((part) => part !== null).join('!');
    const id = about === '' ? kind : `${kind}:${about}`;
    const said = now.get(id) ?? now.get(kind);
    if (said !== undefined && !options.some((option) => option === said))
      throw new Refusal('error.unknown_answer', { question: id, options: options.join(', ') });
    earlier ??= toMap(remembered());
    const wanted = said ?? earlier.get(id);
    const answer = options.find((option) => option === wanted) ?? null;
    recalled ||= answer !== null && said === undefined;
    if (answer === null) open += 1;
    else if (LASTING_QUESTIONS.includes(kind)) lasting.set(id, answer);

    const ofKind = asked.get(kind) ?? [];
    if (ofKind.length < LIMITS.importQuestions) {
      const shown = options.map((option): QuestionOption => ({
        value: option,
        label: labels?.get(option) ?? null,
      }));
      const state = { outcome: answer ?? options[0], answered: answer !== null };
      ofKind.push({ key: id, kind, value, other, count, row, sheet, options: shown, ...state });
      asked.set(kind, ofKind);
    }
    return answer;
  };

  return {
    ask,
    listed: () => [...asked.values()].flat(),
    open: () => open,
    recalled: () => recalled,
    lasting: () =>
      Array.from(new Map([...toMap(remembered()), ...lasting]), ([question, answer]) => ({
        question,
        answer,
      })).slice(-LIMITS.importAnswers),
  };
}
