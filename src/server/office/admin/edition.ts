import { contextOf } from '#server/core/sites/access.ts';
import type { EditionSettings } from '#server/core/sites/settings.ts';
import { definedFields } from '#server/door/fields/fields.ts';
import { announceSetup, changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { ALL_MODULES, daysInOrder, editionInput, type EditionInput } from '#shared/office.ts';
import { pageIdIn } from '#shared/pages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { listOverrides, storeOverrides } from '#shared/text-overrides.ts';
import { readUserFields, writeUserFields } from '#shared/user-fields.ts';
import { editionsOfSite } from './rights.ts';

async function valuesOf(db: Db, editionId: number): Promise<EditionInput> {
  const { editionName, edition } = await contextOf(db, editionId);
  const days = db.selectFrom('editions').select(['startsOn', 'endsOn']).where('id', '=', editionId);
  const { startsOn, endsOn } = await days.executeTakeFirstOrThrow();
  const { required } = readUserFields(edition.userFields);
  return {
    name: editionName,
    startsOn: startsOn ?? '',
    endsOn: endsOn ?? '',
    modules: ALL_MODULES.filter((module) => edition.modules.includes(module)),
    defaultHome: edition.defaultHome?.replace(/^\/+/, '') ?? '',
    requiredFields: required,
    overrides: listOverrides(edition.textOverrides),
  };
}

export function editionSetup({ db }: Hub, editionId: number): Promise<EditionInput> {
  return valuesOf(db, editionId);
}

async function checkChanges(
  db: Db,
  editionId: number,
  { name, defaultHome }: Partial<EditionInput>,
): Promise<void> {
  const editions = await editionsOfSite(db, (await contextOf(db, editionId)).siteId);
  const own = editions.find(({ id }) => id === editionId);
  const siblings = editions.filter((one) => one !== own && one.containerId === own?.containerId);
  if (siblings.some((one) => one.name === name)) throw new Refusal('error.edition_name_taken');

  const pageId = pageIdIn(defaultHome);
  if (pageId === undefined) return;
  const pages = db.selectFrom('pages').select('id').where('editionId', '=', editionId);
  if (!(await pages.where('id', '=', pageId).executeTakeFirst()))
    throw new Refusal('error.no_longer_there');
}

/** Changes only the fields given. */
export async function saveEdition(
  hub: Hub,
  editionId: number,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  const given = parseOrRefuse(editionInput.partial(), input);
  await changeRoster(hub, editionId, async ({ db }) => {
    const before = await valuesOf(db, editionId);
    const changes = mergeEdit(before, given, was);
    const values = { ...before, ...changes };
    if (!daysInOrder(values)) throw new Refusal('error.days_reversed');
    await checkChanges(db, editionId, changes);
    const { name, startsOn, endsOn, requiredFields: required } = values;
    const questions = (await definedFields(db, editionId)).filter(({ atSignUp }) => atSignUp);
    const settings: EditionSettings = {
      ...(await contextOf(db, editionId)).edition,
      ...(changes.modules && { modules: [...new Set(changes.modules)] }),
      ...(changes.overrides && { textOverrides: storeOverrides(changes.overrides) }),
      userFields: writeUserFields({ required, questions }),
      defaultHome: values.defaultHome || null,
    };
    await db
      .updateTable('editions')
      .set({ name, startsOn: startsOn || null, endsOn: endsOn || startsOn || null })
      .set({ settings: JSON.stringify(settings) })
      .where('id', '=', editionId)
      .execute();
  });
  // Badges carry the edition's name.
  announceSetup(hub, editionId);
}
