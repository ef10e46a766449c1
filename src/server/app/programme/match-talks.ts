// Which talk of the programme each talk of a file is. Ids alone will not do: files repeat them,
// count their rows with them, or have none. Nor will titles, since every day has its Lunch.
import type { FileTalk } from '#server/formats/programme/read-programme.ts';
import { foldedWords } from '#shared/fold.ts';
import { conferenceDayOf } from '#shared/programme.ts';
import type { StoredTalk } from './stored-talks.ts';

export interface Setting {
  /** The file is only a part of the programme, so a talk that it lacks has not gone anywhere. */
  isPart: boolean;
  timezone: string;
}

/** How many talks that share an id, a title or a slot are weighed against one of the file. */
const MOST_CANDIDATES = 50;

interface Traits {
  id: string | null;
  title: string;
  words: Set<string>;
  start: number | null;
  day: string | null;
  room: string | null;
  people: Set<string>;
}

function traitsOf(talk: FileTalk, timezone: string): Traits {
  const words = foldedWords(talk.title);
  return {
    id: talk.sourceId,
    title: words.join(' ') || talk.title,
    words: new Set(words),
    start: talk.startsAt,
    day: talk.startsAt === null ? null : conferenceDayOf(talk.startsAt, timezone),
    room: talk.room,
    people: new Set(talk.speakers),
  };
}

const SURE = 1000;

/** 0 for another talk, `SURE` or more for the same one, and in between for a doubt. */
function likeness(a: Traits, b: Traits, isPart: boolean): number {
  const id = a.id !== null && a.id === b.id;
  // Unlike 7 or "T12", which the next file may give to its own seventh or twelfth.
  const lastingId = id && !/^\D*\d{1,4}$/.test(a.id ?? '');
  const title = a.title === b.title;
  const alike =
    title || 2 * a.words.intersection(b.words).size > 0.6 * (a.words.size + b.words.size);
  const time = a.start !== null && a.start === b.start;
  const day = a.day === b.day || a.day === null || b.day === null;
  const room = a.room === b.room;
  const people = !a.people.isDisjointFrom(b.people);
  const strangers = !people && a.people.size > 0 && b.people.size > 0;
  const slot = time && room;

  const isSure =
    (lastingId && (alike || people || (slot && !strangers))) ||
    (title && (slot || (room && a.start === b.start))) ||
    (people && (slot || (time && (alike || id)) || (title && day))) ||
    (alike && slot && !strangers) ||
    (!isPart && !strangers && title && (day || people)) ||
    (!isPart && alike && id && (people || (day && !strangers)));
  const isDoubtful =
    lastingId ||
    (title && a.title !== '') ||
    (alike && people) ||
    (id && (time || people || alike)) ||
    (slot && !strangers);
  const weights = [
    [title, 32],
    [lastingId, 24],
    [time, 16],
    [people, 12],
    [alike, 8],
    [id, 6],
    [day, 4],
    [room, 2],
  ] as const;
  const weight = weights.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 1);
  return isSure ? SURE + weight : isDoubtful ? weight : 0;
}

const keysOf = ({ id, title, start, room, people }: Traits): string[] => [
  `exact ${title} ${start} ${room}`,
  `title ${title}`,
  ...(id === null ? [] : [`id ${id}`]),
  ...(start === null ? [] : [`slot ${start} ${room}`]),
  ...Array.from(people, (name) => `by ${name}`),
];

/** The likeliest pair off first. `isSame` settles a doubt, and is asked at most once for a talk. */
export function matchTalks(
  talks: FileTalk[],
  stored: StoredTalk[],
  { isPart, timezone }: Setting,
  isSame: (talk: FileTalk, known: StoredTalk) => boolean,
): Map<FileTalk, StoredTalk> {
  // By what a file last said, and by what is there now, as in a file that we exported.
  const views = stored.flatMap((known) =>
    [known.imported ?? [], known]
      .flat()
      .map((view) => ({ known, traits: traitsOf(view, timezone) })),
  );
  const index = Map.groupBy(
    views.flatMap((view) => keysOf(view.traits).map((key) => ({ key, view }))),
    ({ key }) => key,
  );
  const candidates = talks.flatMap((talk) => {
    const traits = traitsOf(talk, timezone);
    const near = keysOf(traits).flatMap(
      (key) => index.get(key)?.slice(0, 2 * MOST_CANDIDATES) ?? [],
    );
    return [...new Set(near.map(({ view }) => view))].flatMap(({ known, traits: theirs }) => {
      const score = likeness(traits, theirs, isPart);
      const apart = Math.abs((traits.start ?? 0) - (theirs.start ?? 0));
      return score > 0 ? { talk, known, score, apart } : [];
    });
  });

  const pairs = new Map<FileTalk, StoredTalk>();
  const done = new Set<FileTalk>();
  for (const { talk, known, score } of candidates.toSorted(
    (a, b) => b.score - a.score || a.apart - b.apart,
  )) {
    if (done.has(talk) || done.has(known)) continue;
    done.add(talk);
    if (score < SURE && !isSame(talk, known)) continue;
    done.add(known);
    pairs.set(talk, known);
  }
  return pairs;
}
