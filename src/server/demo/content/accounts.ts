import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DEMO_ACCREDITATION_CODE } from '#shared/accounts.ts';
import { grantRole } from '#server/core/accounts/accounts.ts';
import { createCodes } from '#server/app/enrolment/codes.ts';

/** Codes to sign up with, and their tickets for the accounts that are on the guest list. */
export async function inventAccounts(hub: Hub, editionId: number): Promise<void> {
  const typeNamed = async (name: string): Promise<number> => {
    const types = hub.db.selectFrom('ticketTypes').select('id').where('editionId', '=', editionId);
    return (await types.where('name', '=', name).executeTakeFirstOrThrow()).id;
  };
  const students = { count: 5, maxUses: 1, ticketTypeId: await typeNamed('Student') };
  await createCodes(hub, editionId, students);
  await createCodes(hub, editionId, {
    count: 1,
    maxUses: 100,
    ticketTypeId: await typeNamed('Full pass'),
    accreditationCode: DEMO_ACCREDITATION_CODE,
  });

  await changeRoster(hub, editionId, async ({ db }) => {
    const holders = await db
      .selectFrom('tickets')
      .innerJoin('accounts', (join) =>
        join
          .onRef('accounts.firstName', '=', 'tickets.firstName')
          .onRef('accounts.lastName', '=', 'tickets.lastName'),
      )
      .select(['tickets.id', 'accounts.id as accountId'])
      .where('editionId', '=', editionId)
      .execute();
    for (const { id, accountId } of holders) {
      await db.updateTable('tickets').set({ accountId }).where('id', '=', id).execute();
      await grantRole(db, accountId, { editionId, role: 'participant' });
    }
  });
}
