// Claims, as the stand sees them: with a name, and never an email or the code.
import { z } from 'zod';
import type { AtStand } from '#server/app/leads/visit.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { swapSchema } from '#shared/contacts.ts';
import { BENEFIT_LIMITS, claimCodesIn, searchSchema } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { searchWords } from '#shared/search.ts';
import { requireBenefitStaff } from './list.ts';

export interface Claim {
  id: number;
  title: string;
  firstName: string | null;
  lastName: string | null;
  claimedAt: number;
  redeemedAt: number | null;
}

export interface Redemption {
  claim: Claim;
  /** False if it had been redeemed before. */
  isFirst: boolean;
}

/** Newest first. */
function claimsAt(
  db: Db,
  standId: number,
  which: { id?: number; codes?: string[]; before?: number; words?: string[] },
): Promise<Claim[]> {
  let query = db
    .selectFrom('benefitClaims as c')
    .innerJoin('benefits', 'benefits.id', 'c.benefitId')
    .leftJoin('accounts', 'accounts.id', 'c.accountId')
    .select(['c.id', 'title', 'firstName', 'lastName', 'claimedAt', 'redeemedAt'])
    .where('benefits.standId', '=', standId);
  if (which.id !== undefined) query = query.where('c.id', '=', which.id);
  if (which.codes) query = query.where('c.code', 'in', which.codes);
  if (which.before !== undefined) query = query.where('c.id', '<', which.before);
  for (const word of which.words ?? []) query = query.where('c.search', 'like', `%${word}%`);
  return query
    .orderBy('c.id', 'desc')
    .limit(BENEFIT_LIMITS.page + 1)
    .execute();
}

export async function listClaims(
  { db }: Hub,
  viewer: AccountViewer,
  input: AtStand & { query?: string | null; after?: string | null },
): Promise<Page<Claim>> {
  await requireBenefitStaff(db, viewer, input);
  const words = searchWords(parseOrRefuse(searchSchema, input).query ?? '');
  const rows = await claimsAt(db, input.standId, { words, before: idBefore(input.after) });
  return pageOf(rows, BENEFIT_LIMITS.page, ({ id }) => String(id));
}

const scanSchema = z.object({ readings: swapSchema.shape.readings });

/** By a claim's id or by a scan of its code. Of many who try at once, one is told `isFirst`. */
export async function redeemClaim(
  { db, clock }: Hub,
  viewer: AccountViewer,
  input: AtStand & { id?: number | null; readings?: string[] | null },
): Promise<Redemption> {
  await requireBenefitStaff(db, viewer, input);
  const { standId, id } = input;
  const which =
    typeof id === 'number'
      ? { id }
      : { codes: claimCodesIn(parseOrRefuse(scanSchema, input).readings) };
  const [found] = which.codes?.length === 0 ? [] : await claimsAt(db, standId, which);
  if (!found) throw new Refusal('error.not_a_claim');
  const { numUpdatedRows } = await db
    .updateTable('benefitClaims')
    .set({ redeemedAt: clock() })
    .where('id', '=', found.id)
    .where('redeemedAt', 'is', null)
    .executeTakeFirst();
  const [claim] = await claimsAt(db, standId, { id: found.id });
  if (!claim) throw new Refusal('error.not_a_claim');
  return { claim, isFirst: numUpdatedRows > 0n };
}
