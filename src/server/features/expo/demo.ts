import type { Hub } from '#server/platform/hub.ts';

const STANDS = ['Vetrina Labs', 'Placeholder Cloud', 'Finta Robotics', 'Sample Works'];

/** The first stand is that of exhibitor@example.com. */
export async function inventExpo({ db }: Hub, editionId: number): Promise<void> {
  const { id: expoId } = await db
    .insertInto('expos')
    .values({ editionId, name: 'Expo' })
    .returning('id')
    .executeTakeFirstOrThrow();
  const [first] = await db
    .insertInto('stands')
    .values(STANDS.map((name) => ({ editionId, expoId, name })))
    .returning('id')
    .execute();
  const manager = await db
    .selectFrom('accounts')
    .select('id')
    .where('email', '=', 'exhibitor@example.com')
    .executeTakeFirstOrThrow();
  if (first)
    await db
      .insertInto('standStaff')
      .values({ standId: first.id, accountId: manager.id, isManager: 1 })
      .execute();
}
