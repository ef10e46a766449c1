import { z } from 'zod';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { RETENTION_NOTICE_DAYS, retentionDaysSchema } from '#shared/attendees.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { DAY, dayOf, HOUR } from '#shared/time.ts';
import { unreachedCopies } from '#server/core/erasure/erasures.ts';
import { requireConfirmed } from '#server/core/erasure/confirmation.ts';
import { anonymiseLabel, startAnonymising, stepsOf } from './anonymise.ts';

const NOTICE = RETENTION_NOTICE_DAYS * DAY;

interface Schedule {
  days: number | null;
  warnedAt: number | null;
  startedAt: number | null;
  finishedAt: number | null;
  stepsDone: number | null;
  /** When the period runs out. Null with no period or no last day, and once the work has begun. */
  expiresAt: number | null;
  /** The same, or later if the admins are still owed their notice. */
  dueAt: number | null;
}

export interface Retention extends Schedule {
  progress: number;
  stalled: boolean;
  /** Foyer's own copies that could not be opened, and so still hold the data. */
  unreached: string[];
}

async function scheduleOf(db: Db, editionId: number, now: number): Promise<Schedule> {
  const { endsOn, ...row } = await db
    .selectFrom('editions')
    .leftJoin('retentions', 'retentions.editionId', 'editions.id')
    .select(['endsOn', 'days', 'warnedAt', 'startedAt', 'stepsDone', 'finishedAt'])
    .where('editions.id', '=', editionId)
    .executeTakeFirstOrThrow();
  if (row.days === null || endsOn === null || row.startedAt !== null)
    return { ...row, expiresAt: null, dueAt: null };
  // At noon in UTC the day before is over in every time zone.
  const expiresAt = Date.parse(endsOn) + (row.days + 1) * DAY + 12 * HOUR;
  return { ...row, expiresAt, dueAt: Math.max(expiresAt, (row.warnedAt ?? now) + NOTICE) };
}

export async function retentionOf(
  { db, clock, features }: Hub,
  editionId: number,
): Promise<Retention> {
  const schedule = await scheduleOf(db, editionId, clock());
  const trouble = await db
    .selectFrom('jobs')
    .select('id')
    .where('batch', '=', anonymiseLabel(editionId))
    .where('error', 'is not', null)
    .executeTakeFirst();
  const progress = Math.min(1, (schedule.stepsDone ?? 0) / stepsOf(features).length);
  const unreached = await unreachedCopies(db, { what: 'people', target: editionId });
  const finishedAt = unreached && schedule.finishedAt;
  return {
    ...schedule,
    finishedAt,
    progress,
    stalled: trouble !== undefined,
    unreached: unreached ?? [],
  };
}

/** Null days keep the data until someone says otherwise. Any change earns a new notice. */
export async function setRetention(hub: Hub, editionId: number, input: unknown): Promise<void> {
  const setting = { days: parseOrRefuse(retentionDaysSchema, input), warnedAt: null };
  await changeRoster(hub, editionId, async ({ db }) => {
    await db
      .insertInto('retentions')
      .values({ editionId, ...setting })
      .onConflict((conflict) => conflict.column('editionId').doUpdateSet(setting))
      .execute();
    await lookAgain(db, editionId, hub.clock());
  });
}

const lookAgain = (db: Db, editionId: number, runAt: number): Promise<void> =>
  enqueue(db, retentionJob, { editionId }, { key: `retention:${editionId}`, runAt });

const schema = z.object({ editionId: z.int() });

/** Looks every day, since the edition's dates may change. A mistyped year costs a warning, not the data. */
export const retentionJob: JobKind<z.infer<typeof schema>> = {
  name: 'retention',
  schema,
  run: (hub, { editionId }) =>
    changeRoster(hub, editionId, async ({ db }) => {
      const now = hub.clock();
      const { days, startedAt, warnedAt, expiresAt, dueAt } = await scheduleOf(db, editionId, now);
      if (days === null || startedAt !== null) return;
      if (dueAt !== null && dueAt <= now) return startAnonymising(hub, db, editionId);
      const isNear = expiresAt !== null && expiresAt - NOTICE <= now;
      await db
        .updateTable('retentions')
        .set({ warnedAt: isNear ? (warnedAt ?? now) : null })
        .where('editionId', '=', editionId)
        .execute();
      if (isNear && dueAt !== null && warnedAt === null) await warnAdmins(db, editionId, dueAt);
      const next = (isNear ? dueAt : expiresAt && expiresAt - NOTICE) ?? Infinity;
      await lookAgain(db, editionId, Math.min(next, now + DAY));
    }),
};

async function warnAdmins(db: Db, editionId: number, dueAt: number): Promise<void> {
  const { siteId, timezone, editionName: event } = await contextOf(db, editionId);
  const admins = await db
    .selectFrom('roles')
    .innerJoin('accounts', 'accounts.id', 'roles.accountId')
    .select('email')
    .where((eb) => eb.and({ editionId, role: 'admin' }))
    .execute();
  for (const { email: to } of admins) {
    await queueMail(db, { siteId, to }, ({ t, locale }) => {
      const days = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
      const date = days.format(new Date(dayOf(dueAt, timezone)));
      return {
        subject: t('attendees.retention.mailSubject', { event, date }),
        paragraphs: [t('attendees.retention.what'), t('attendees.retention.mailText')],
      };
    });
  }
}

/** It cannot be undone, so it takes the edition's name and the admin's own password. */
export async function anonymiseNow(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<void> {
  await requireConfirmed(hub, viewer, (await contextOf(hub.db, editionId)).editionName, input);
  await hub.db.transaction().execute((db) => startAnonymising(hub, db, editionId));
}
