import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requireAccount, type Viewer, type AccountViewer } from '#server/platform/viewer.ts';
import { CATEGORIES, isOn, localeSchema, OPT_IN_MODULES, OPT_INS } from '#shared/profile.ts';
import type { Category, Channel, OptIn, ProgramView } from '#shared/profile.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { loadProfile, searchTextOf } from './profile.ts';
import { writeParticipation, writeProfile } from './rows.ts';

export type Channels = Record<Category, Channel>;

export const DEFAULT_CHANNELS: Channels = {
  news: 'PUSH',
  chat: 'PUSH',
  timetable: 'PUSH',
  appointment: 'ALL',
};

type Choices = Record<Category, Channel | 'NULL'> &
  Record<OptIn, boolean> & { programView: ProgramView };
type Preferences = { [Key in keyof Choices]?: Choices[Key] | null };

/** How someone wants to hear of each category. */
export async function channelsOf(db: Db, accountId: number): Promise<Channels> {
  const chosen = await db
    .selectFrom('notificationSettings')
    .select(['category', 'channel'])
    .where('accountId', '=', accountId)
    .execute();
  const channels = { ...DEFAULT_CHANNELS };
  for (const { category, channel } of chosen) channels[category] = channel;
  return channels;
}

/** What is left out stays as it is. Opting out works even where the module is off. */
export async function savePreferences(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: Preferences,
): Promise<void> {
  const { accountId } = viewer;
  const { modules } = (await contextOf(hub.db, editionId)).edition;
  const optIns: Partial<Record<OptIn, 0 | 1>> = {};
  for (const optIn of OPT_INS) {
    const wanted = input[optIn];
    if (wanted && !isOn(modules, OPT_IN_MODULES[optIn])) throw new Refusal('error.module_off');
    if (typeof wanted === 'boolean') optIns[optIn] = flag(wanted);
  }
  const search = searchTextOf(await loadProfile(hub, { accountId, editionId }));

  await hub.db.transaction().execute(async (db) => {
    if (input.programView) await writeProfile(db, accountId, { programView: input.programView });
    await writeParticipation(db, { accountId, editionId }, { ...optIns, search });
    for (const category of CATEGORIES) {
      const given = input[category];
      if (given === undefined) continue;
      const channel = given === null || given === 'NULL' ? 'NOTHING' : given;
      await db
        .insertInto('notificationSettings')
        .values({ accountId, category, channel })
        .onConflict((row) => row.columns(['accountId', 'category']).doUpdateSet({ channel }))
        .execute();
    }
  });
}

export async function saveLanguage({ db }: Hub, viewer: Viewer, input: unknown): Promise<void> {
  const { accountId } = requireAccount(viewer);
  const language = parseOrRefuse(localeSchema, input);
  await db.updateTable('accounts').set(language).where('id', '=', accountId).execute();
}
