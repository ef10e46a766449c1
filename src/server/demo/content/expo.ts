// Two expos for the demo. Every company is invented.
import { keepFile } from '#server/core/files/store.ts';
import { loadProfile, searchTextOf } from '#server/app/profiles/profile.ts';
import { writeParticipation, writeProfile } from '#server/app/profiles/rows.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { ExpoPart } from '#shared/expo.ts';
import { joinTeam } from '#server/app/expo/membership.ts';
import { addPart } from '#server/app/expo/parts.ts';

const EXPOS = ['Main hall', 'Startup village'];
const TIERS = ['Platinum', 'Gold', 'Silver'];
const CATEGORIES = ['Software', 'Cloud', 'Hardware', 'Design', 'Training'];

const STANDS = [
  ['Vetrina Labs', 'A1', 'Platinum', 'Software', 'Analytics that a whole team can read'],
  ['Placeholder Cloud', 'A2', 'Platinum', 'Cloud', 'Servers in eleven imaginary regions'],
  ['Finta Robotics', 'B1', 'Gold', 'Hardware', 'Small arms for small workshops'],
  ['Sample Works', 'B2', 'Gold', 'Design', 'Design systems, built with your developers'],
  ['Esempio Academy', 'B3', 'Gold', 'Training', 'Evening courses for working engineers'],
  ['Lorem Networks', 'C1', 'Silver', 'Cloud', 'Private networks between all your offices'],
  ['Mockingbird Devices', 'C2', 'Silver', 'Hardware', 'Sensors that run ten years on one cell'],
  ['Bozza Studio', 'C3', 'Silver', 'Design', 'Prototypes in a week, tested with real users'],
  ['Dummy Data Co', 'D1', '', 'Software', 'Test data that looks like yours'],
  ['Prova Security', 'D2', '', 'Software', 'Audits written in plain words'],
  ['Fictive Press', 'D3', '', 'Training', 'Technical books, signed at the stand'],
  ['Nuvola Finta', 'S1', 'Silver', 'Cloud', 'Backups that restore themselves every night'],
  ['Ipsum Health', 'S2', '', 'Software', 'Appointments for small clinics'],
  ['Quasi Bikes', 'S3', '', 'Hardware', 'Cargo bicycles with an open controller'],
  ['Facsimile Type', 'S4', '', 'Design', 'Typefaces for screens of every size'],
  ['Pretend Tutors', 'S5', '', 'Training', 'A mentor for every junior developer'],
] as const;

const describe = (name: string, summary: string): string =>
  `${summary}: that is what **${name}** would offer, had it not been invented for this demo.

## At the stand

- A live demo at every break
- Ten minutes with an engineer, on your own problem
- Coffee, while it lasts`;

async function addParts(
  db: Db,
  editionId: number,
  part: ExpoPart,
  names: string[],
): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (const name of names) ids.set(name, await addPart(db, { editionId, part }, name));
  return ids;
}

/** The first stand is that of exhibitor@example.com. */
export async function inventExpo(hub: Hub, editionId: number): Promise<void> {
  const { inventBrochure, inventLogo } = await import('./expo-art.ts');
  await hub.db.transaction().execute(async (db) => {
    const [hall = 0, village = 0] = (await addParts(db, editionId, 'expos', EXPOS)).values();
    const tiers = await addParts(db, editionId, 'tiers', TIERS);
    const categories = await addParts(db, editionId, 'categories', CATEGORIES);
    const talks = await db
      .selectFrom('talks')
      .select('id')
      .where((eb) => eb.and({ editionId, isBreak: 0, cancelled: 0 }))
      .orderBy('id', 'desc')
      .execute();
    const members = await db
      .selectFrom('participations')
      .innerJoin('accounts', 'accounts.id', 'participations.accountId')
      .select(['id', 'email'])
      .where('editionId', '=', editionId)
      .orderBy('id', 'desc')
      .execute();
    const exhibitor = await db
      .selectFrom('accounts')
      .select('id')
      .where('email', '=', 'exhibitor@example.com')
      .executeTakeFirstOrThrow();
    // The last two are in the moderators' queue.
    const guests = members.filter(({ email }) => email.startsWith('guest')).slice(2);

    for (const [number, [name, booth, tier, category, summary]] of STANDS.entries()) {
      const logo = { type: 'image/png', bytes: inventLogo(name, number) } as const;
      const { id: standId } = await db
        .insertInto('stands')
        .values({
          editionId,
          name,
          booth,
          summary,
          expoId: booth.startsWith('S') ? village : hall,
          tierId: tiers.get(tier),
          categoryId: categories.get(category),
          description: describe(name, summary),
          links: JSON.stringify([{ name: 'Website', url: `https://example.com/${booth}` }]),
          logoId: await keepFile({ ...hub, db }, logo, { isPublic: true }),
          passQuota: tier ? 6 : 2,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      const team = number === 0 ? [exhibitor, ...guests.splice(0, 2)] : guests.splice(0, 1);
      for (const [place, { id }] of team.entries()) {
        await joinTeam(db, { editionId, standId }, id, place === 0 ? 1 : 0);
        const member = { accountId: id, editionId };
        const profile = { ...(await loadProfile({ ...hub, db }, member)), company: name };
        await writeProfile(db, id, { company: name });
        await writeParticipation(db, member, { search: searchTextOf(profile), acceptsMeetings: 1 });
      }
      const talk = talks[number * 2];
      if (!talk || !['Platinum', 'Gold'].includes(tier)) continue;
      await db.insertInto('standTalks').values({ standId, talkId: talk.id }).execute();
      const brochure = {
        type: 'application/pdf',
        bytes: inventBrochure(name, summary, number),
      } as const;
      const fileId = await keepFile({ ...hub, db }, brochure, {});
      await db
        .insertInto('standDocuments')
        .values({ standId, fileId, title: `${name} brochure` })
        .execute();
    }
  });
}
