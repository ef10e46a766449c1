import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { toIso } from '#shared/time.ts';
import { loadStoredTalks } from './stored-talks.ts';

const COLUMNS = [
  'title',
  'room',
  'start',
  'end',
  'speakers',
  'track',
  'language',
  'type',
  'status',
  'description',
  'stream',
  'id',
];

/** One row a talk or break, by time. The id is the one that its file gave it. */
export async function exportProgramme({ db }: Hub, editionId: number): Promise<ExportTable> {
  const talks = await loadStoredTalks(db, editionId);
  return {
    columns: COLUMNS,
    rows: talks
      .toSorted(
        (a, b) => (a.startsAt ?? Number.MAX_SAFE_INTEGER) - (b.startsAt ?? Number.MAX_SAFE_INTEGER),
      )
      .map(
        ({ title, room, speakers, track, language, description, startsAt, endsAt, ...talk }) => ({
          values: {
            title,
            room,
            start: startsAt === null ? null : toIso(startsAt),
            end: endsAt === null ? null : toIso(endsAt),
            speakers,
            track,
            language,
            type: talk.isBreak ? 'break' : 'talk',
            status: talk.cancelled ? 'cancelled' : 'confirmed',
            description,
            stream: talk.streamUrl,
            id: talk.sourceId,
          },
        }),
      ),
  };
}
