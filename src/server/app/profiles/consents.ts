import { contextOf } from '#server/core/sites/access.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { changeOnHub } from '#server/door/roster/tickets/edit.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer, Member, AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { spendTry } from '#server/platform/tries.ts';
import { ticketsHeldBy } from './tickets.ts';

type Kind = Tables['consents']['kind'];

/** Each change is kept for good, and one to a ticket reaches every station. */
const CHANGES_ALLOWED = 30;

export interface Consents {
  policyVersion: string;
  policyTexts: Record<string, string>;
  policyUrl: string | null;
  thirdPartyRequired: boolean;
  /** Null until this version of the policy is accepted. */
  acceptedAt: number | null;
  /** Null until it is answered under this version. */
  thirdParty: boolean | null;
  /** Null for someone with no ticket. */
  sharesDetails: boolean | null;
  /** Nothing is left to ask. */
  settled: boolean;
}

export async function consentsOf(db: Db, member: Member): Promise<Consents> {
  const { siteId, site } = await contextOf(db, member.editionId);
  const { policyVersion, policyTexts, policyUrl, thirdPartyRequired } = site;
  const answers = await db
    .selectFrom('consents')
    .select(['kind', 'accepted', 'at'])
    .where((eb) => eb.and({ accountId: member.accountId, siteId, policyVersion }))
    .orderBy('id', 'desc')
    .execute();
  const acceptedAt = answers.find(({ kind }) => kind === 'policy')?.at ?? null;
  const cookies = answers.find(({ kind }) => kind === 'third-party');
  const thirdParty = cookies ? cookies.accepted === 1 : null;
  const tickets = await ticketsHeldBy(db, member);
  return {
    policyVersion,
    policyTexts,
    policyUrl,
    thirdPartyRequired,
    acceptedAt,
    thirdParty,
    sharesDetails: tickets.length === 0 ? null : tickets.some((held) => held.sharesDetails === 1),
    settled: acceptedAt !== null && (thirdParty === true || !thirdPartyRequired),
  };
}

/** `alongside` is written in the same transaction. */
export function shareDetails(
  hub: Hub,
  viewer: Viewer,
  member: Member,
  sharesDetails: boolean,
  alongside?: (db: Db) => Promise<unknown>,
): Promise<void> {
  return changeRoster(hub, member.editionId, async (change) => {
    const rules = await loadEditionRules(change.db, member.editionId);
    for (const ticket of await ticketsHeldBy(change.db, member)) {
      if (ticket.sharesDetails === flag(sharesDetails)) continue;
      const request = { ticketId: ticket.id, changes: { sharesDetails } };
      // With no rehearsal named: the end of one must not take back a real consent.
      const when = { hub, viewer };
      await changeOnHub(change, rules, { ...request, purpose: 'correction' }, when);
    }
    await alongside?.(change.db);
  });
}

export async function saveConsents(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: {
    policyVersion: string;
    policy: boolean;
    thirdParty: boolean;
    sharesDetails?: boolean | null;
  },
): Promise<void> {
  const member = { accountId: viewer.accountId, editionId };
  const before = await consentsOf(hub.db, member);
  const { policyVersion } = before;
  if (input.policyVersion !== policyVersion) throw new Refusal('error.policy_updated');
  if (!input.policy) throw new Refusal('error.consents_needed');
  if (before.thirdPartyRequired && !input.thirdParty) throw new Refusal('error.third_party_needed');
  await spendTry(hub, `consents of ${member.accountId}`, CHANGES_ALLOWED);

  const { siteId } = await contextOf(hub.db, editionId);
  const record = (db: Db, kind: Kind, accepted: boolean): Promise<unknown> =>
    db
      .insertInto('consents')
      .values({ ...member, siteId, kind, accepted: flag(accepted), policyVersion, at: hub.clock() })
      .execute();

  await hub.db.transaction().execute(async (db) => {
    if (before.acceptedAt === null) await record(db, 'policy', true);
    if (before.thirdParty !== input.thirdParty) await record(db, 'third-party', input.thirdParty);
  });
  const shares = input.sharesDetails ?? before.sharesDetails;
  if (before.sharesDetails !== null && shares !== null && shares !== before.sharesDetails) {
    await shareDetails(hub, viewer, member, shares, (db) => record(db, 'sharing', shares));
  }
}
