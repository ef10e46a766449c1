import { standingScans } from '#server/door/roster/check-in/presence.ts';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { MINUTE, toIso } from '#shared/time.ts';
import { currentProgramme } from './view.ts';

/** People come in a little before a talk starts. */
const EARLY = 10 * MINUTE;

export interface TalkFigures {
  talkId: number;
  saves: number;
  votes: number;
  rating: number | null;
  /** Those who were scanned into its room, from ten minutes before it until ten before its end. */
  entries: number | null;
}

export async function talkFigures(hub: Hub, editionId: number): Promise<TalkFigures[]> {
  const { db } = hub;
  const { talks, rooms } = await currentProgramme(hub, editionId);
  const ofEdition = db.selectFrom('talks').select('id').where('editionId', '=', editionId);
  const saves = await db
    .selectFrom('savedTalks')
    .select(({ fn }) => ['talkId', fn.countAll<number>().as('count')])
    .where('talkId', 'in', ofEdition)
    .groupBy('talkId')
    .execute();
  const votes = await db
    .selectFrom('talkVotes')
    .select(({ fn }) => [
      'talkId',
      fn.countAll<number>().as('count'),
      fn.sum<number>('stars').as('stars'),
    ])
    .where('talkId', 'in', ofEdition)
    .groupBy('talkId')
    .execute();
  const [savesOf, votesOf] = [
    new Map(saves.map((row) => [row.talkId, row])),
    new Map(votes.map((row) => [row.talkId, row])),
  ];

  const figures: TalkFigures[] = [];
  for (const { id: talkId, roomId, startsAt, endsAt } of talks) {
    const checkpointId = rooms.find(({ id }) => id === roomId)?.checkpointId ?? null;
    const { count = 0, stars = 0 } = votesOf.get(talkId) ?? {};
    const door =
      checkpointId === null || startsAt === null || endsAt === null
        ? null
        : await standingScans(db)
            .select(({ fn }) => fn.count<number>('ticketId').distinct().as('entries'))
            .where('editionId', '=', editionId)
            .where('checkpointId', '=', checkpointId)
            .where('at', '>=', startsAt - EARLY)
            .where('at', '<', Math.max(startsAt, endsAt - EARLY))
            .executeTakeFirstOrThrow();
    figures.push({
      talkId,
      saves: savesOf.get(talkId)?.count ?? 0,
      votes: count,
      rating: count === 0 ? null : Math.round((100 * stars) / count) / 100,
      entries: door?.entries ?? null,
    });
  }
  return figures;
}

export async function exportTalkFigures(hub: Hub, editionId: number): Promise<ExportTable> {
  const figures = new Map((await talkFigures(hub, editionId)).map((row) => [row.talkId, row]));
  const { talks, rooms } = await currentProgramme(hub, editionId);
  return {
    columns: ['title', 'room', 'start', 'saves', 'votes', 'rating', 'entries'],
    rows: talks.map(({ id, title, roomId, startsAt }) => ({
      values: {
        ...figures.get(id),
        title,
        room: rooms.find((room) => room.id === roomId)?.name ?? null,
        start: startsAt === null ? null : toIso(startsAt),
      },
    })),
  };
}
