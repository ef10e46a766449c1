import { z } from 'zod';
import { requireStandStaff } from '#server/app/expo/access.ts';
import { cardsOf } from '#server/app/people/cards.ts';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { ExportParams } from '#shared/export.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { leadsFound } from './leads.ts';

const CARD = ['firstName', 'lastName', 'email', 'company', 'role', 'rating', 'note'];

/** Takes `standId`, and `query` to narrow it. */
export async function exportLeads(
  hub: Hub,
  editionId: number,
  params: ExportParams,
  viewer: AccountViewer,
): Promise<ExportTable> {
  const standId = parseOrRefuse(z.coerce.number().pipe(rowId), params.standId);
  await requireStandStaff(hub.db, viewer, editionId, standId);
  const leads = await leadsFound(hub.db, { editionId, standId, query: params.query }).execute();
  const staff = await cardsOf(
    hub,
    leads.flatMap(({ scannedBy }) => scannedBy ?? []),
  );
  return {
    columns: [...CARD, 'scannedAt', 'scannedBy', 'sharedAt', 'policyVersion'],
    rows: leads.map(({ firstName, lastName, email, company, role, rating, note, ...lead }) => ({
      values: {
        firstName,
        lastName,
        email,
        company,
        role,
        rating,
        note,
        scannedAt: lead.scannedAt === null ? null : toIso(lead.scannedAt),
        scannedBy: staff.get(lead.scannedBy ?? 0)?.name ?? null,
        sharedAt: lead.sharedAt === null ? null : toIso(lead.sharedAt),
        policyVersion: lead.policyVersion,
      },
    })),
  };
}
