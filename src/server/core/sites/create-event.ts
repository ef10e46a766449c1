import { randomBytes } from 'node:crypto';
import { createAccount } from '#server/core/accounts/accounts.ts';
import { recordAdmin } from '#server/core/audit/log.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { newEventInput, type NewEvent } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { LOCAL_HOST } from '#shared/site.ts';
import { DEFAULT_LOCALE, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { hostOf } from './hosts.ts';
import { NEW_EDITION_SETTINGS, type SiteSettings } from './settings.ts';

export interface CreatedEvent {
  groupId: number;
  editionId: number;
}

interface EventPlan extends Omit<NewEvent, 'password'> {
  url: string;
  passwordHash: string;
  now: number;
  settings?: Partial<SiteSettings>;
}

/**
 * Makes a site that is ready to admit people. A hub that has one already takes another only under
 * a host of its own, so that running a set-up twice cannot hide the first event.
 */
export async function createEvent(
  hub: Hub,
  input: NewEvent & { url?: string },
): Promise<CreatedEvent> {
  const { password, ...event } = parseOrRefuse(newEventInput, input);
  const url = hostOf(input.url ?? LOCAL_HOST);
  if (url === null) throw new Refusal('error.invalid_input', { field: 'url' });
  const passwordHash = await hashPassword(password);
  const defaultLang = localeFor(input.defaultLang);
  const plan = { ...event, url, passwordHash, settings: { defaultLang } };

  return hub.db.transaction().execute(async (db) => {
    if (await isDemo(db)) throw new Refusal('error.folder_holds_demo');
    const sites = await db.selectFrom('sites').select(['url', 'name']).execute();
    const clash = sites.find((site) => input.url === undefined || site.url === url);
    if (clash) throw new Refusal('error.event_exists', { name: clash.name });
    const created = await insertEvent(db, { ...plan, now: hub.clock() }, sites.length === 0);
    await recordAdmin({ ...hub, db }, CONSOLE, created.editionId, plan.adminEmail);
    return created;
  });
}

export async function isDemo(db: Db): Promise<boolean> {
  const rows = await db
    .selectFrom('hubSettings')
    .select('value')
    .where('name', '=', 'demo')
    .execute();
  return rows.length > 0;
}

/** The first site's admin owns the hub. */
export async function insertEvent(
  db: Db,
  plan: EventPlan,
  isFirst: boolean,
): Promise<CreatedEvent> {
  const { name, url, timezone, passwordHash } = plan;
  const group = await db
    .insertInto('accountGroups')
    .values({ name })
    .returning('id')
    .executeTakeFirstOrThrow();
  const site = await db
    .insertInto('sites')
    .values({
      groupId: group.id,
      url,
      name,
      timezone,
      settings: JSON.stringify(plan.settings ?? {}),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const container = await db
    .insertInto('containers')
    .values({ siteId: site.id, name })
    .returning('id')
    .executeTakeFirstOrThrow();
  const editionId = await insertEdition(db, container.id, name, plan.settings?.defaultLang);
  await db
    .updateTable('containers')
    .set({ currentEditionId: editionId })
    .where('id', '=', container.id)
    .execute();
  await createAccount(
    db,
    {
      groupId: group.id,
      email: plan.adminEmail,
      passwordHash,
      isOwner: isFirst,
      createdAt: plan.now,
    },
    { editionId, role: 'admin' },
  );
  return { groupId: group.id, editionId };
}

/** An edition with every module on, a checkpoint open to all, and the default badge. */
export async function insertEdition(
  db: Db,
  containerId: number,
  name: string,
  language?: string,
): Promise<number> {
  const { t } = createTranslator(localeFor(language) ?? DEFAULT_LOCALE);
  const { id: editionId } = await db
    .insertInto('editions')
    .values({
      containerId,
      name,
      settings: JSON.stringify(NEW_EDITION_SETTINGS),
      badgeKey: randomBytes(32).toString('hex'),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('checkpoints')
    .values({
      editionId,
      name: t('checkpoints.kind.registration'),
      kind: 'registration',
      policy: 'once',
    })
    .execute();
  await db
    .insertInto('badgeTemplates')
    .values({ editionId, template: JSON.stringify(DEFAULT_TEMPLATE) })
    .execute();
  return editionId;
}

export const holdsRealEvent = async (db: Db): Promise<boolean> =>
  (await db.selectFrom('sites').select('id').limit(1).execute()).length > 0 && !(await isDemo(db));
