import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ATTENDANCE_LIMITS, courseSchema, type CourseRules } from '#shared/attendance/course.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkpointOf } from '#shared/roster.ts';

export type Course = CourseRules & { id: number };

export async function coursesOf(db: Db, editionId: number): Promise<Course[]> {
  const rows = await db
    .selectFrom('courses')
    .select(['id', 'rules'])
    .where('editionId', '=', editionId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, rules }) => ({ ...courseSchema.parse(JSON.parse(rules)), id }));
}

export async function courseOf(db: Db, editionId: number, id: number): Promise<Course> {
  const course = (await coursesOf(db, editionId)).find((one) => one.id === id);
  if (!course) throw new Refusal('error.unknown_course');
  return course;
}

export function saveCourse(
  hub: Hub,
  { editionId, id, input, was }: Edited & { editionId: number; id?: number | null; input: unknown },
): Promise<number> {
  const given = parseOrRefuse(courseSchema, input);
  return changeRoster(hub, editionId, async ({ db }) => {
    const course = id ? mergeEdit(await courseOf(db, editionId, id), given, was) : given;
    const edition = await loadEditionRules(db, editionId);
    for (const checkpointId of course.checkpointIds) checkpointOf(edition, checkpointId);
    const values = { editionId, name: course.name, rules: JSON.stringify(course) };
    if (id) {
      await db.updateTable('courses').set(values).where('id', '=', id).execute();
      return id;
    }
    if ((await coursesOf(db, editionId)).length >= ATTENDANCE_LIMITS.courses)
      throw new Refusal('error.too_many_courses', { max: ATTENDANCE_LIMITS.courses });
    return (await db.insertInto('courses').values(values).returning('id').executeTakeFirstOrThrow())
      .id;
  });
}

export async function removeCourse({ db }: Hub, editionId: number, id: number): Promise<void> {
  await courseOf(db, editionId, id);
  await db.deleteFrom('courses').where('id', '=', id).execute();
}

export interface RoomTalk {
  id: number;
  title: string;
  checkpointId: number;
  from: number;
  until: number;
}

/** The talks in rooms that have a checkpoint, in order. */
export async function talksAtCheckpoints(db: Db, editionId: number): Promise<RoomTalk[]> {
  const talks = await db
    .selectFrom('talks')
    .innerJoin('rooms', 'rooms.id', 'talks.roomId')
    .select(['talks.id', 'title', 'checkpointId', 'startsAt as from', 'endsAt as until'])
    .where('talks.editionId', '=', editionId)
    .where((eb) => eb.and({ cancelled: 0, isBreak: 0 }))
    .orderBy('startsAt')
    .execute();
  return talks.flatMap(({ checkpointId, from, until, ...talk }) =>
    checkpointId && from && until && until > from ? [{ ...talk, checkpointId, from, until }] : [],
  );
}
