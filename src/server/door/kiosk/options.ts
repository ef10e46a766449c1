import { hashPassword } from '#server/platform/passwords.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { announceSetup, changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { kioskChoicesInput, pinInput } from '#shared/kiosk.ts';
import type { KioskOptions, PolicyTexts } from '#shared/kiosk.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

export interface PolicyVersion extends PolicyTexts {
  version: number;
  createdAt: number;
}

export interface KioskSettings extends Omit<KioskOptions, 'pinHash'> {
  hasPin: boolean;
  policyVersions: PolicyVersion[];
  ticketTypes: { id: number; name: string }[];
}

const VERSIONS_LISTED = 50;

const policyVersions = (db: Db, editionId: number, count: number): Promise<PolicyVersion[]> =>
  db
    .selectFrom('kioskPolicies')
    .select(['version', 'english', 'italian', 'createdAt'])
    .where('editionId', '=', editionId)
    .orderBy('version', 'desc')
    .limit(count)
    .execute();

export async function kioskSettings({ db }: Hub, editionId: number): Promise<KioskSettings> {
  const { kiosk, ticketTypes } = await loadEditionRules(db, editionId);
  const { pinHash, ...options } = kiosk;
  return {
    ...options,
    hasPin: pinHash !== null,
    policyVersions: await policyVersions(db, editionId, VERSIONS_LISTED),
    ticketTypes,
  };
}

/** Under the edition's lock, so that a new PIN and new options do not undo each other. */
async function changeOptions(
  hub: Hub,
  editionId: number,
  change: (db: Db) => Promise<Partial<KioskOptions>>,
): Promise<void> {
  await changeRoster(hub, editionId, async ({ db }) => {
    const { kiosk } = await loadEditionRules(db, editionId);
    const kioskOptions = JSON.stringify({ ...kiosk, ...(await change(db)) });
    await db.updateTable('editions').set({ kioskOptions }).where('id', '=', editionId).execute();
  });
  announceSetup(hub, editionId);
}

export async function saveKioskOptions(
  hub: Hub,
  editionId: number,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  const given = parseOrRefuse(kioskChoicesInput, input);

  await changeOptions(hub, editionId, async (db) => {
    const { ticketTypes, kiosk } = await loadEditionRules(db, editionId);
    const stored = { ...kiosk, policy: kiosk.policy && { ...kiosk.policy, version: null } };
    const { policy, ...choices } = parseOrRefuse(kioskChoicesInput, mergeEdit(stored, given, was));
    const typeId = choices.selfRegistration?.ticketTypeId ?? null;
    if (typeId !== null && !ticketTypes.some(({ id }) => id === typeId))
      throw new Refusal('error.invalid_input', { field: 'selfRegistration' });
    if (!policy) return { ...choices, policy };

    const [last] = await policyVersions(db, editionId, 1);
    if (last?.english === policy.english && last.italian === policy.italian)
      return { ...choices, policy: { ...policy, version: last.version } };
    const numbered = { ...policy, version: (last?.version ?? 0) + 1 };
    await db
      .insertInto('kioskPolicies')
      .values({ ...numbered, editionId, createdAt: hub.clock() })
      .execute();
    return { ...choices, policy: numbered };
  });
}

export async function setKioskPin(hub: Hub, editionId: number, pin: string): Promise<void> {
  const pinHash = await hashPassword(parseOrRefuse(pinInput, pin));
  await changeOptions(hub, editionId, () => Promise.resolve({ pinHash }));
}
