// The stand's side of its leads.
import type { SelectQueryBuilder } from 'kysely';
import { requireStandStaff } from '#server/app/expo/access.ts';
import { contactSearchText } from '#server/app/contacts/contacts.ts';
import { hasWord } from '#server/app/people/listing.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { LEAD_LIMITS, leadRemarksSchema, searchSchema, type LeadRemarks } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { searchWords } from '#shared/search.ts';
import type { LeadRow } from './stored.ts';
import { lockStand, type AtStand } from './visit.ts';

export interface LeadCounts {
  total: number;
  scanned: number;
  shared: number;
  rated: number;
}

type Search = AtStand & { query?: string | null };

/** Newest first. It checks nothing about the viewer. */
export function leadsFound(db: Db, input: Search): SelectQueryBuilder<Tables, 'leads', LeadRow> {
  const { query } = parseOrRefuse(searchSchema, input);
  return db
    .selectFrom('leads')
    .selectAll()
    .where('standId', '=', input.standId)
    .where((eb) => eb.and(searchWords(query ?? '').map(hasWord)))
    .orderBy('id', 'desc');
}

export async function listLeads(
  { db }: Hub,
  viewer: AccountViewer,
  input: Search & { after?: string | null },
): Promise<Page<LeadRow>> {
  await requireStandStaff(db, viewer, input.editionId, input.standId);
  const rows = await leadsFound(db, input)
    .where('id', '<', idBefore(input.after))
    .limit(LEAD_LIMITS.page + 1)
    .execute();
  return pageOf(rows, LEAD_LIMITS.page, ({ id }) => String(id));
}

export async function countLeads(
  { db }: Hub,
  viewer: AccountViewer,
  at: AtStand,
): Promise<LeadCounts> {
  await requireStandStaff(db, viewer, at.editionId, at.standId);
  return db
    .selectFrom('leads')
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.count<number>('scannedAt').as('scanned'),
      fn.count<number>('sharedAt').as('shared'),
      fn.count<number>('rating').as('rated'),
    ])
    .where('standId', '=', at.standId)
    .executeTakeFirstOrThrow();
}

export async function writeRemarks(db: Db, lead: LeadRow, remarks: LeadRemarks): Promise<LeadRow> {
  const { leadRating: rating, leadNote: note } = remarks;
  const changes = { rating, note, search: contactSearchText({ ...lead, note }) };
  await db.updateTable('leads').set(changes).where('id', '=', lead.id).execute();
  return { ...lead, ...changes };
}

export async function saveLead(
  { db }: Hub,
  viewer: AccountViewer,
  input: AtStand & Edited & { id: number },
): Promise<LeadRow> {
  await requireStandStaff(db, viewer, input.editionId, input.standId);
  const remarks = parseOrRefuse(leadRemarksSchema, input);
  await lockStand(db, input.standId);
  const lead = await leadsFound(db, input).where('id', '=', input.id).executeTakeFirst();
  if (!lead) throw new Refusal('error.lead_gone');
  const stored = { leadRating: lead.rating, leadNote: lead.note };
  return writeRemarks(db, lead, mergeEdit(stored, remarks, input.was));
}

export async function deleteLead(
  { db }: Hub,
  viewer: AccountViewer,
  { editionId, standId, id }: AtStand & { id: number },
): Promise<void> {
  await requireStandStaff(db, viewer, editionId, standId);
  await db
    .deleteFrom('leads')
    .where((eb) => eb.and({ standId, id }))
    .execute();
}
