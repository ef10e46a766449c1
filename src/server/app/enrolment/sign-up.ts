import { contextOf } from '#server/core/sites/access.ts';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { attemptsSoFar, countAttempt, spendTry } from '#server/platform/tries.ts';
import { denial, requireAccount, type Viewer } from '#server/platform/viewer.ts';
import { foldCode, redeemInput, signUpInput } from '#shared/accounts.ts';
import { newTicketCode, newTicketId } from '#shared/codes.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { localeFor } from '#shared/texts/index.ts';
import {
  createAccount,
  findAccount,
  getAccount,
  grantRole,
  markUnproven,
} from '#server/core/accounts/accounts.ts';
import { stateOf } from './codes.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import { ticketMailJob } from './ticket-mail.ts';

/** A whole venue may share one address, and mistype. */
const WRONG_CODES_AT_ONE_ADDRESS = 200;

interface CodeRequest {
  editionId: number;
  accreditationCode: string;
  /** The ticket type that the page was opened for. It narrows what is accepted and grants nothing. */
  productId?: number | null;
  address: string;
}

interface Usable {
  id: number;
  ticketTypeId: number | null;
}

async function usableCode(hub: Hub, db: Db, request: CodeRequest): Promise<Usable> {
  const code = await db
    .selectFrom('accreditationCodes')
    .selectAll()
    .where('editionId', '=', request.editionId)
    .where('folded', '=', foldCode(request.accreditationCode))
    .executeTakeFirst();
  if (!code) throw new Refusal('error.code_unknown');
  const state = stateOf(code, hub.clock());
  if (state === 'used-up') throw new Refusal('error.code_used_up');
  if (state !== 'active') throw new Refusal('error.code_expired');
  if (request.productId && code.ticketTypeId && request.productId !== code.ticketTypeId)
    throw new Refusal('error.code_other_ticket');
  return code;
}

/** Refuses a bad code before any costly work is done or anything is said about an account. */
async function screenCode(hub: Hub, request: CodeRequest): Promise<void> {
  const wrong = `wrong codes at ${request.address}`;
  if ((await attemptsSoFar(hub, wrong)) >= WRONG_CODES_AT_ONE_ADDRESS)
    await spendTry(hub, wrong, WRONG_CODES_AT_ONE_ADDRESS);
  await usableCode(hub, hub.db, request).catch(async (error: unknown) => {
    await countAttempt(hub, wrong);
    throw error;
  });
}

/** The roster's lock is what keeps a code from being used more often than it allows. */
async function issueTicket(
  hub: Hub,
  { db, reserve }: RosterChange,
  request: CodeRequest,
  accountId: number,
): Promise<void> {
  const { editionId } = request;
  const code = await usableCode(hub, db, request);
  await db
    .updateTable('accreditationCodes')
    .set((eb) => ({ uses: eb('uses', '+', 1) }))
    .where('id', '=', code.id)
    .execute();
  const { site } = await contextOf(db, editionId);
  const type = await db
    .selectFrom('ticketTypes')
    .select('id')
    .where('editionId', '=', editionId)
    .where('id', '=', code.ticketTypeId ?? site.defaultTicketTypeId ?? 0)
    .executeTakeFirst();
  const { email, firstName, lastName } = await getAccount(db, accountId);
  const [ticketId, version] = [newTicketId(), reserve(1) + 1];
  await db
    .insertInto('tickets')
    .values({
      id: ticketId,
      editionId,
      accountId,
      email,
      firstName,
      lastName,
      code: newTicketCode(),
      ticketTypeId: type?.id,
      status: 'valid',
      statusSince: hub.clock(),
      createdAt: hub.clock(),
      custom: '{}',
      position: version,
      version,
    })
    .execute();
  await enqueue(db, ticketMailJob, { editionId, ticketId }, { about: email });
}

export async function signUp(
  hub: Hub,
  request: CodeRequest & { lang?: string | null },
): Promise<void> {
  const { editionId } = request;
  const { email, firstName, lastName, password } = parseOrRefuse(signUpInput, request);
  await screenCode(hub, request);
  const { groupId } = await contextOf(hub.db, editionId);
  const passwordHash = await hashPassword(password);
  await changeRoster(hub, editionId, async (change) => {
    const { db } = change;
    if (await findAccount(db, groupId, email)) throw new Refusal('error.user_exists');
    const person = { email, firstName, lastName, locale: localeFor(request.lang) };
    const accountId = await createAccount(
      db,
      { ...person, groupId, passwordHash, createdAt: hub.clock() },
      { editionId, role: 'participant' },
    );
    await markUnproven(db, accountId);
    await issueTicket(hub, change, request, accountId);
  });
}

/** Gives a ticket to an account that exists, such as last year's. */
export async function redeemCode(hub: Hub, viewer: Viewer, request: CodeRequest): Promise<void> {
  const { accountId } = requireAccount(viewer);
  const { editionId } = request;
  const { groupId } = await contextOf(hub.db, editionId);
  const { email } = await getAccount(hub.db, accountId);
  if ((await findAccount(hub.db, groupId, email))?.id !== accountId) throw denial(viewer);
  parseOrRefuse(redeemInput, request);
  await screenCode(hub, request);
  await changeRoster(hub, editionId, async (change) => {
    const held = await change.db
      .selectFrom('tickets')
      .select('id')
      .where('accountId', '=', accountId)
      .where('editionId', '=', editionId)
      .executeTakeFirst();
    if (held) throw new Refusal('error.has_ticket');
    await issueTicket(hub, change, request, accountId);
    await grantRole(change.db, accountId, { editionId, role: 'participant' });
  });
}
