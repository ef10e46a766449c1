import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import type { LINK_PURPOSES, LINK_STEPS } from '#shared/accounts.ts';
import { sha256Hex } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Role } from '#shared/roles.ts';
import { findAccount, type FoundAccount } from '#server/core/accounts/accounts.ts';

type Row = Selectable<Tables['accountLinks']>;

interface Offer {
  purpose: (typeof LINK_PURPOSES)[number];
  grant?: { editionId: number; role: Role };
  editionName?: string;
  firstName?: string | null;
  lastName?: string | null;
}

export interface Link extends Row, Offer {
  account: FoundAccount | undefined;
  step: (typeof LINK_STEPS)[number];
  signedIn: 'nobody' | 'recipient' | 'another';
}

/** Uses nothing up, since mail filters open links too. Every kind of dead link is refused alike. */
export async function readLink(db: Db, viewer: Viewer, token: string, now: number): Promise<Link> {
  const row = await db
    .selectFrom('accountLinks')
    .selectAll()
    .where('hash', '=', sha256Hex(token))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  const offer = row && (await offerOf(db, row));
  if (!row || !offer) throw new Refusal('error.link_void');
  const account = await findAccount(db, row.groupId, row.email);
  const who =
    viewer.kind === 'account' && viewer.accountId === account?.id ? 'recipient' : 'another';
  const signedIn = viewer.kind === 'account' ? who : 'nobody';
  return { ...row, ...offer, account, signedIn, step: stepOf(row, account, who === 'recipient') };
}

function stepOf(row: Row, account: FoundAccount | undefined, isSignedIn: boolean): Link['step'] {
  if (!account || row.accountId !== null) return 'choose-password';
  if (isSignedIn) return 'confirm';
  // An admin has seen this link, so it must not open an account that exists.
  if (!row.mailed) return 'give-password';
  // Whoever only typed this address loses the account to whoever reads its mail.
  return account.proven ? 'confirm' : 'choose-password';
}

async function offerOf(db: Db, row: Row): Promise<Offer | undefined> {
  if (row.ticketId !== null) {
    const ticket = await db
      .selectFrom('tickets')
      .innerJoin('editions', 'editions.id', 'tickets.editionId')
      .select(['editionId', 'editions.name as editionName', 'firstName', 'lastName'])
      .select(['code', 'email', 'status'])
      .where('tickets.id', '=', row.ticketId)
      .executeTakeFirstOrThrow();
    const { code, email, status, editionId, ...shown } = ticket;
    const stands =
      status !== 'cancelled' &&
      email?.toLowerCase() === row.email &&
      sha256Hex(code) === row.codeHash;
    const grant = { editionId, role: 'participant' } as const;
    return stands ? { purpose: 'ticket', grant, ...shown } : undefined;
  }
  if (row.invitationId === null) return { purpose: 'recovery' };
  const invitation = await db
    .selectFrom('invitations')
    .innerJoin('editions', 'editions.id', 'invitations.editionId')
    .select(['editionId', 'role', 'editions.name as editionName'])
    .where('invitations.id', '=', row.invitationId)
    .executeTakeFirst();
  if (!invitation) return undefined;
  const { editionName, ...grant } = invitation;
  return { purpose: 'invitation', grant, editionName };
}
