import { z } from 'zod';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { meetingPeriod, type MeetingPeriod } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';
import { hasModule, type Module } from '#shared/site.ts';
import { MINUTE } from '#shared/time.ts';
import { fromWallTime } from '#shared/wall-time.ts';

const UNPLANNED = {
  version: 0,
  periods: '[]',
  slotMinutes: 30,
  mostOpen: 10,
  answerHours: 48,
  allowsFree: 1,
} as const;

export interface Area {
  id: number;
  name: string;
  tables: number;
}

/** What the organiser has set up, with what it depends on. */
export interface Plan {
  version: number;
  periods: MeetingPeriod[];
  slotMinutes: number;
  mostOpen: number;
  answerHours: number;
  allowsFree: boolean;
  areas: Area[];
  slots: Span[];
  timezone: string;
  has(module: Module): boolean;
}

/** Whole slots only. None for a period that begins or ends in an hour that the clocks skip. */
export function slotsOf(period: MeetingPeriod, minutes: number, timezone: string): Span[] {
  const opens = fromWallTime(`${period.day}T${period.opensAt}`, timezone);
  const closes = fromWallTime(`${period.day}T${period.closesAt}`, timezone);
  const step = minutes * MINUTE;
  return Array.from({ length: Math.floor((closes - opens) / step) }, (_, at) => ({
    startsAt: opens + at * step,
    endsAt: opens + (at + 1) * step,
  }));
}

export async function planOf(db: Db, editionId: number): Promise<Plan> {
  const { timezone, edition } = await contextOf(db, editionId);
  const stored = db.selectFrom('meetingPlans').selectAll().where('editionId', '=', editionId);
  const row = (await stored.executeTakeFirst()) ?? UNPLANNED;
  const periods = z.array(meetingPeriod).parse(JSON.parse(row.periods));
  return {
    ...row,
    periods,
    allowsFree: row.allowsFree === 1,
    areas: await db
      .selectFrom('meetingAreas')
      .select(['id', 'name', 'tables'])
      .where('editionId', '=', editionId)
      .orderBy('id')
      .execute(),
    slots: periods.flatMap((period) => slotsOf(period, row.slotMinutes, timezone)),
    timezone,
    has: (module) => hasModule(edition.modules, [module]),
  };
}

/** Makes every hub take turns until the transaction ends. The edition's own row is left to the desks. */
export async function lockPlan(db: Db, editionId: number): Promise<Plan> {
  await db
    .insertInto('meetingPlans')
    .values({ ...UNPLANNED, editionId })
    .onConflict((conflict) =>
      conflict
        .column('editionId')
        .doUpdateSet((eb) => ({ version: eb.ref('meetingPlans.version') })),
    )
    .execute();
  return planOf(db, editionId);
}
