import { isDeepStrictEqual } from 'node:util';
import type { FileTalk } from '#server/formats/programme/read-programme.ts';
import { TALK_FIELDS, type TalkField } from '#shared/programme-import.ts';
import type { StoredTalk } from './stored-talks.ts';

export interface PlannedTalk {
  /** Null for a new talk. */
  before: StoredTalk | null;
  after: FileTalk;
  /** What to remember of the file. */
  imported: FileTalk;
  changed: TalkField[];
}

type Clue = (talk: FileTalk) => unknown[];

/**
 * The ways to know a talk again, surest first. Ids alone will not do: files repeat them for a talk
 * that is given twice, have none, or come from another tool than last time.
 */
const CLUES: Clue[] = [
  (talk) => [talk.sourceId, talk.title, talk.startsAt ?? 0, talk.room ?? ''],
  (talk) => [talk.sourceId, talk.title, talk.startsAt],
  (talk) => [talk.sourceId, talk.title],
  (talk) => [talk.title, talk.startsAt ?? 0, talk.room ?? ''],
  (talk) => [talk.title || null, talk.startsAt],
  // Before the bare id, which in a spreadsheet may only be a row's number.
  (talk) => [talk.title || null, talk.speakers.join() || null],
  (talk) => [talk.sourceId, talk.startsAt],
  (talk) => [talk.title || null, talk.room],
  (talk) => [talk.title || null],
  (talk) => [talk.sourceId],
  (talk) => [talk.startsAt, talk.room, talk.speakers.join() || null],
];

function match(talks: FileTalk[], stored: StoredTalk[]): Map<FileTalk, StoredTalk> {
  const pairs = new Map<FileTalk, StoredTalk>();
  const free = new Set(stored);
  for (const clue of CLUES) {
    // By what a file last said, and then by what is there now, as in a file that we exported.
    for (const view of [
      (known: StoredTalk): FileTalk => known.imported ?? known,
      (known: StoredTalk): FileTalk => known,
    ]) {
      const candidates = Map.groupBy(free, (known) => JSON.stringify(clue(view(known))));
      for (const talk of talks) {
        if (pairs.has(talk) || clue(talk).includes(null)) continue;
        const known = candidates.get(JSON.stringify(clue(talk)))?.shift();
        if (known && free.delete(known)) pairs.set(talk, known);
      }
    }
  }
  return pairs;
}

/** Takes from the file only what it changed, so that an organiser's own corrections survive. */
function merge(before: StoredTalk, talk: FileTalk): PlannedTalk {
  const differs = (other: FileTalk, field: TalkField): boolean =>
    !isDeepStrictEqual(talk[field], other[field]);
  const last = before.imported ?? before;
  const hasMoved = differs(last, 'startsAt') || differs(last, 'endsAt');
  const changed = TALK_FIELDS.filter(
    (field) => differs(before, field) && (field.endsWith('At') ? hasMoved : differs(last, field)),
  );
  const after = { ...before, ...Object.fromEntries(changed.map((field) => [field, talk[field]])) };
  return { before, after, imported: talk, changed };
}

/** One entry for each talk of the file, and one for each that has vanished from it. */
export function planImport(
  talks: FileTalk[],
  stored: StoredTalk[],
  keepMissing: boolean,
): PlannedTalk[] {
  const pairs = match(talks, stored);
  const found = new Set(pairs.values());
  const vanished = keepMissing ? [] : stored.filter((known) => !found.has(known));
  return [
    ...talks.map((talk) => {
      const before = pairs.get(talk);
      return before
        ? merge(before, talk)
        : { before: null, after: talk, imported: talk, changed: [] };
    }),
    ...vanished.flatMap((known) =>
      known.imported && !known.imported.cancelled
        ? [merge(known, { ...known.imported, cancelled: true })]
        : [],
    ),
  ];
}
