import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { recipientKey } from '#server/core/erasure/erasures.ts';
import type { Db, Erasure } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { PersonalData } from '#server/platform/kept-data.ts';
import { mailFolder } from './deliver.ts';

const isToAccount = (db: Db, id: number) =>
  sql<boolean>`lower(about) = (${db.selectFrom('accounts').select('email').where('id', '=', id)})`;

/** The record of a mail holds its address, and often its words. */
export const mailRecords: PersonalData = {
  read: (db, id) =>
    db.selectFrom('jobs').select(['kind', 'state']).where(isToAccount(db, id)).execute(),
  erase: (db, id) => db.deleteFrom('jobs').where(isToAccount(db, id)).execute(),
};

/** A mail names no edition, and may name anyone in it. So when one is erased, all past mail goes. */
export async function erasePastMail({ db }: Hub, { what }: Erasure): Promise<void> {
  if (what === 'account') return;
  await db.deleteFrom('jobs').where('kind', '=', 'mail').where('state', '!=', 'pending').execute();
}

export async function eraseMailFiles(hub: Hub, erasures: Erasure[]): Promise<void> {
  const recipients = new Set(erasures.map(({ recipient }) => recipient));
  const wholesale = erasures.find(({ what }) => what !== 'account');
  if (wholesale) await erasePastMail(hub, wholesale);
  for (const name of await readdir(mailFolder(hub)).catch(() => [])) {
    if (!/\.(eml|part)$/.test(name)) continue;
    const file = join(mailFolder(hub), name);
    const to = /^To:\s*<?([^\s>]+)/m.exec(wholesale ? '' : await readFile(file, 'utf8'))?.[1];
    if (wholesale || (to && recipients.has(recipientKey(to)))) await rm(file, { force: true });
  }
}
