import { isDeepStrictEqual } from 'node:util';
import type { FileTalk, ProgrammeFile } from '#server/formats/programme/read-programme.ts';
import type { FileSpeaker } from '#server/formats/programme/reading.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { TALK_FIELDS, type TalkField } from '#shared/programme-import.ts';
import { toIso } from '#shared/time.ts';
import { toWallTime } from '#shared/wall-time.ts';
import { matchTalks, type Setting } from './match-talks.ts';
import type { KnownProgramme, StoredTalk } from './stored-talks.ts';

export interface PlannedTalk {
  /** Null for a new talk. */
  before: StoredTalk | null;
  after: FileTalk;
  /** What to remember of the file. */
  imported: FileTalk;
  changed: TalkField[];
}

export interface Plan {
  /** One entry for each talk of the file, and one for each that has vanished from it. */
  talks: PlannedTalk[];
  speakers: FileSpeaker[];
  /** The removed talks that the organiser wants back. */
  revivedIds: number[];
}

type Renaming = (part: KnownProgramme['renamed'][number]['part'], name: string) => string;

const renamedIn = (talk: FileTalk, rename: Renaming): FileTalk => ({
  ...talk,
  room: talk.room && rename('rooms', talk.room),
  track: talk.track && rename('tracks', talk.track),
  speakers: [...new Set(talk.speakers.map((name) => rename('speakers', name)))],
});

/** Those whom the file adds or drops are added to or dropped from the organiser's list. */
function mergeSpeakers(ours: string[], last: string[], now: string[]): string[] {
  if (isDeepStrictEqual(ours, last)) return now;
  const kept = ours.filter((name) => now.includes(name) || !last.includes(name));
  return [...new Set([...kept, ...now.filter((name) => !last.includes(name))])];
}

/** Takes from the file only what it changed, so that an organiser's own corrections survive. */
function merge(before: StoredTalk, given: FileTalk, rename: Renaming): PlannedTalk {
  const said = before.imported ?? before;
  const imported = given.timeUnread
    ? { ...given, startsAt: said.startsAt, endsAt: said.endsAt }
    : given;
  const [last, talk] = [renamedIn(said, rename), renamedIn(imported, rename)];
  const wanted = {
    ...talk,
    speakers: mergeSpeakers(before.speakers, last.speakers, talk.speakers),
  };
  const isNews = (field: TalkField): boolean => !isDeepStrictEqual(talk[field], last[field]);
  const hasMoved = isNews('startsAt') || isNews('endsAt');
  const changed = TALK_FIELDS.filter(
    (field) =>
      !isDeepStrictEqual(wanted[field], before[field]) &&
      (field.endsWith('At') ? hasMoved : isNews(field)),
  );
  const after = {
    ...before,
    ...Object.fromEntries(changed.map((field) => [field, wanted[field]])),
  };
  return { before, after, imported, changed };
}

export function planImport(
  { talks, speakers }: Pick<ProgrammeFile, 'talks' | 'speakers'>,
  known: KnownProgramme,
  setting: Setting,
  ask: Ask,
): Plan {
  const names = new Map(
    known.renamed.map(({ part, name, present }) => [`${part} ${name}`, present]),
  );
  const rename: Renaming = (part, name) => names.get(`${part} ${name}`) ?? name;
  function describe({ title, startsAt, room }: FileTalk): string {
    const when = startsAt && toWallTime(toIso(startsAt), setting.timezone).replace('T', ' ');
    const where = [when, room].filter(Boolean).join(', ');
    return `“${title.slice(0, 100)}”${where && ` (${where})`}`;
  }
  const about = (talk: FileTalk): { subject: string; value: string } => ({
    subject: String(talks.indexOf(talk) + 1),
    value: describe(talk),
  });
  const removed = new Set(known.removed);
  const pairs = matchTalks(talks, [...known.talks, ...removed], setting, (talk, other) => {
    if (removed.has(other)) return false;
    const doubt = { kind: 'same-talk', ...about(talk), other: describe(other) } as const;
    return ask({ ...doubt, options: ['another-talk', 'same-talk'] }) === 'same-talk';
  });

  const revivedIds: number[] = [];
  const listed = talks.flatMap((talk): PlannedTalk | [] => {
    const before = pairs.get(talk);
    if (before && !removed.has(before)) return merge(before, talk, rename);
    if (before) {
      const answer = ask({
        kind: 'removed-talk',
        ...about(talk),
        options: ['leave-out', 'include'],
      });
      if (answer !== 'include') return [];
      revivedIds.push(before.id);
    }
    return { before: null, after: renamedIn(talk, rename), imported: talk, changed: [] };
  });
  const found = new Set(pairs.values());
  const vanished = (setting.isPart ? [] : known.talks).flatMap((talk) =>
    !found.has(talk) && talk.imported && !talk.imported.cancelled
      ? merge(talk, { ...talk.imported, cancelled: true }, rename)
      : [],
  );
  return {
    talks: [...listed, ...vanished],
    speakers: speakers.map((speaker) => ({ ...speaker, name: rename('speakers', speaker.name) })),
    revivedIds,
  };
}
