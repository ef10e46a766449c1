// The JSON behind pretalx's schedule widget. Its other export is Frab's.
import { objectsIn, paragraphs, textOf, type RawTalk, type Reading } from './reading.ts';

export function readPretalx(file: Record<string, unknown>, reading: Reading): RawTalk[] {
  const names = (list: unknown, key: string): Map<string, string> =>
    new Map(objectsIn(list).map((item) => [textOf(item[key]), textOf(item.name)]));
  const [rooms, tracks, speakers] = [
    names(file.rooms, 'id'),
    names(file.tracks, 'id'),
    names(file.speakers, 'code'),
  ];

  return objectsIn(file.talks).map((talk) => {
    const title = textOf(talk.title);
    const where = { title, zone: textOf(file.timezone) };
    return {
      sourceId: textOf(talk.code ?? talk.id),
      title,
      description: paragraphs(talk.abstract, talk.description),
      room: rooms.get(textOf(talk.room)),
      track: tracks.get(textOf(talk.track)),
      language: textOf(talk.content_locale),
      startsAt: reading.instant(textOf(talk.start), where),
      endsAt: reading.instant(textOf(talk.end), where),
      speakers: [talk.speakers ?? []]
        .flat()
        .map((code) => ({ name: speakers.get(textOf(code)) ?? '' })),
      // Only what was submitted has a code.
      isBreak: !talk.code,
    };
  });
}
