// A browser keeps a receipt for all that its desk does, and hands them back to a hub that has been
// restored. They are sealed, so the browser holds nobody's name and can make up nothing.
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { seal, unseal } from '#server/platform/answers.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requireAccount, type Viewer } from '#server/platform/viewer.ts';
import { receiptSchema, type Receipt } from '#shared/desk.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import type { OperationDraft } from '#shared/operations.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { applyOperation } from './apply-operation.ts';
import { NO_STATION } from './upload-scope.ts';

const keyOf = ({ tokenSecret }: Hub, { badgeKey }: EditionRules): Buffer =>
  createHmac('sha256', tokenSecret).update(`receipt ${badgeKey}`).digest();

export async function keepReceipt(
  hub: Hub,
  db: Db,
  rules: EditionRules,
  operations: OperationDraft[],
): Promise<void> {
  const [first] = operations;
  if (!first?.operatorId) return;
  const { id, operatorId } = first;
  const sealed = seal(keyOf(hub, rules), id, operations);
  await db
    .insertInto('deskReceipts')
    .values({ id, editionId: rules.editionId, operatorId, sealed })
    .execute();
}

export interface Receipts {
  /** The hub does not know a receipt that was named: it was restored, and should be offered them all. */
  lost: boolean;
  items: Receipt[];
}

/**
 * A page of the viewer's own. Those that were handed back come after any made meanwhile, so the
 * `newest` that the browser has is not always the one to go on `after`.
 */
export async function deskReceipts(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
  { after, newest }: { after?: string | null; newest?: string | null },
): Promise<Receipts> {
  const all = db.selectFrom('deskReceipts').where('editionId', '=', editionId);
  const placeOf = async (id?: string | null): Promise<{ position: number } | undefined> =>
    id
      ? all.select('position').where('id', '=', parseOrRefuse(recordId, id)).executeTakeFirst()
      : { position: 0 };
  const last = await placeOf(after);
  if (!last || !(await placeOf(newest))) return { lost: true, items: [] };
  const items = await all
    .select(['id', 'sealed'])
    .where('operatorId', '=', requireAccount(viewer).accountId)
    .where('position', '>', last.position)
    .where('sealed', 'is not', null)
    .$narrowType<{ sealed: string }>()
    .orderBy('position')
    .limit(LIMITS.operationsPerUpload)
    .execute();
  return { lost: false, items };
}

const offerSchema = z.array(receiptSchema).max(LIMITS.operationsPerUpload);

/** Anyone who works a desk may hand in a colleague's. Those of another event are passed over. */
export async function offerReceipts(hub: Hub, editionId: number, input: Receipt[]): Promise<void> {
  const receipts = parseOrRefuse(offerSchema, input);
  await changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    for (const receipt of receipts) {
      const operations = opened(keyOf(hub, rules), receipt);
      const operatorId = operations[0]?.operatorId;
      const isNew = await change.db
        .insertInto('deskReceipts')
        .values({
          id: receipt.id,
          editionId,
          operatorId,
          sealed: operatorId ? receipt.sealed : null,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      for (const operation of isNew ? operations : [])
        await applyOperation({ hub, change, rules, station: NO_STATION }, operation);
    }
  });
}

function opened(key: Buffer, { id, sealed }: Receipt): OperationDraft[] {
  try {
    return unseal(key, id, sealed) as OperationDraft[];
  } catch {
    return [];
  }
}
