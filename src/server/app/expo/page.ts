// What a stand's managers write on its page.
import { deleteFile, storeImage, storePdf } from '#server/core/files/store.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { documentInput, EXPO_LIMITS, standPageInput } from '#shared/expo.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { changeStand, type StandRef } from './access.ts';
import { requireFreeName } from './stands.ts';
import { spendAddition } from './team.ts';

const LOGO = { side: 512, lossless: true, isPublic: true };

export function savePage(
  hub: Hub,
  viewer: AccountViewer,
  request: StandRef & Edited & { input: unknown },
): Promise<void> {
  return changeStand(hub, viewer, request, async ({ db }, stand) => {
    const stored = { ...stand, links: JSON.parse(stand.links) as unknown };
    const given = parseOrRefuse(standPageInput, request.input);
    const { links, ...page } = mergeEdit(stored, given, request.was);
    await requireFreeName(db, { ...stand, name: page.name });
    await db
      .updateTable('stands')
      .set({ ...page, links: JSON.stringify(links) })
      .where('id', '=', stand.id)
      .execute();
  });
}

export function setLogo(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
  logoId: string | null,
): Promise<void> {
  return changeStand(hub, viewer, ref, async ({ db }, stand) => {
    await db.updateTable('stands').set({ logoId }).where('id', '=', stand.id).execute();
    if (stand.logoId) await deleteFile(db, stand.logoId);
  });
}

const discarding =
  ({ db }: Hub, fileId: string) =>
  async (error: unknown): Promise<never> => {
    await deleteFile(db, fileId);
    throw error;
  };

export async function uploadLogo(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
  body: AsyncIterable<Buffer>,
): Promise<string> {
  await spendAddition(hub, viewer, ref);
  const fileId = await storeImage(hub, body, LOGO);
  await setLogo(hub, viewer, ref, fileId).catch(discarding(hub, fileId));
  return fileId;
}

export interface StandDocument {
  id: number;
  title: string;
  fileId: string;
}

export const documentsOf = (db: Db, standId: number): Promise<StandDocument[]> =>
  db
    .selectFrom('standDocuments')
    .select(['id', 'title', 'fileId'])
    .where('standId', '=', standId)
    .orderBy('id')
    .execute();

/** It bears the stand's name until it is given its own. */
export async function uploadDocument(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
  body: AsyncIterable<Buffer>,
): Promise<number> {
  await spendAddition(hub, viewer, ref);
  const fileId = await storePdf(hub, body, {});
  return changeStand(hub, viewer, ref, async ({ db }, { id: standId, name: title }) => {
    const max = EXPO_LIMITS.documents;
    if ((await documentsOf(db, standId)).length >= max)
      throw new Refusal('error.too_many_stand_documents', { max });
    const { id } = await db
      .insertInto('standDocuments')
      .values({ standId, fileId, title })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }).catch(discarding(hub, fileId));
}

export function renameDocument(
  hub: Hub,
  viewer: AccountViewer,
  request: StandRef & { id: number },
): Promise<void> {
  const { id, standId } = request;
  return changeStand(hub, viewer, request, async ({ db }) => {
    await db
      .updateTable('standDocuments')
      .set(parseOrRefuse(documentInput, request))
      .where((eb) => eb.and({ id, standId }))
      .execute();
  });
}

export function removeDocument(
  hub: Hub,
  viewer: AccountViewer,
  request: StandRef & { id: number },
): Promise<void> {
  return changeStand(hub, viewer, request, async ({ db }) => {
    const document = (await documentsOf(db, request.standId)).find(({ id }) => id === request.id);
    if (document) await deleteFile(db, document.fileId);
  });
}
