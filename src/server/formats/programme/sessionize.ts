// Sessionize's "All" view, which refers to rooms and people by id, and its "Sessions" and
// "GridSmart" views, which spell them out.
import {
  isObject,
  objectsIn,
  textOf,
  type FileSpeaker,
  type RawTalk,
  type Reading,
} from './reading.ts';

type Node = Record<string, unknown>;

const TRACK = /track|percors|topic|theme|tema/i;
const LANGUAGE = /language|lingua/i;

export const sessionsIn = (groups: Node[]): Node[] =>
  groups.flatMap((group) =>
    'sessions' in group ? objectsIn(group.sessions) : sessionsIn(objectsIn(group.rooms)),
  );

export function readSessionize(groups: Node[], reading: Reading): RawTalk[] {
  const [file = {}] = groups;
  const byId = (list: unknown): Map<string, Node> =>
    new Map(objectsIn(list).map((item) => [textOf(item.id), item]));
  const [rooms, speakers] = [byId(file.rooms), byId(file.speakers)];

  function categoryOf(session: Node, heading: RegExp): string | undefined {
    const chosen = [session.categoryItems ?? []].flat().map(textOf);
    const isMeant = (category: Node): boolean =>
      heading.test(textOf(category.title ?? category.name));
    const [item] = [
      ...objectsIn(session.categories)
        .filter(isMeant)
        .flatMap(({ categoryItems }) => objectsIn(categoryItems)),
      ...objectsIn(file.categories)
        .filter(isMeant)
        .flatMap(({ items }) => objectsIn(items))
        .filter(({ id }) => chosen.includes(textOf(id))),
    ];
    return item && textOf(item.name);
  }

  function speakerOf(reference: unknown): FileSpeaker {
    const person = isObject(reference) ? reference : (speakers.get(textOf(reference)) ?? {});
    return {
      name:
        textOf(person.fullName ?? person.name) ||
        `${textOf(person.firstName)} ${textOf(person.lastName)}`,
      biography: textOf(person.bio),
      headline: textOf(person.tagLine),
    };
  }

  return sessionsIn(groups).map((session) => {
    const title = textOf(session.title);
    return {
      sourceId: textOf(session.id),
      title,
      description: textOf(session.description),
      room: textOf(session.room ?? rooms.get(textOf(session.roomId))?.name),
      track: categoryOf(session, TRACK),
      language: categoryOf(session, LANGUAGE),
      startsAt: reading.instant(textOf(session.startsAt), { title }),
      endsAt: reading.instant(textOf(session.endsAt), { title }),
      speakers: [session.speakers ?? []].flat().map(speakerOf),
      streamUrl: textOf(session.liveUrl),
      isBreak: session.isServiceSession === true,
    };
  });
}
