// The report's figures. They come from the same visits as the hours do, so rehearsals count for nothing.
import type { TFunction } from 'i18next';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { allAttendees } from '#server/door/attendance/attendees.ts';
import { coursesOf } from '#server/door/attendance/courses.ts';
import { registerOf } from '#server/door/attendance/register.ts';
import { rosterSlices } from '#server/door/roster/tickets/slices.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { daysOf } from '#shared/days.ts';
import type { FieldValues } from '#shared/fields.ts';
import { dayOf, wallClock } from '#shared/time.ts';

export interface Section {
  title: string;
  head: string[];
  /** Words first, then figures. */
  rows: (string | number)[][];
}

/** Sums of figures under labels, in the order of the labels. */
function tally(): {
  add(labels: string[], ...figures: (number | boolean)[]): void;
  rows(): Section['rows'];
} {
  const sums = new Map<string, { labels: string[]; figures: number[] }>();
  return {
    add(labels, ...figures) {
      const before = sums.get(labels.join('\n'))?.figures;
      sums.set(labels.join('\n'), {
        labels,
        figures: figures.map((figure, at) => Number(figure) + (before?.[at] ?? 0)),
      });
    },
    rows: () =>
      [...sums]
        .toSorted(([a], [b]) => a.localeCompare(b))
        .map(([, { labels, figures }]) => [...labels, ...figures]),
  };
}

async function doorSections(db: Db, rules: EditionRules, t: TFunction): Promise<Section[]> {
  const { editionId, timezone } = rules;
  const [days, hours, types, total, rooms] = [tally(), tally(), tally(), tally(), tally()];
  const roomNames = new Map(
    rules.checkpoints.filter(({ kind }) => kind === 'room').map(({ id, name }) => [id, name]),
  );
  const daysSeen = new Map<number, string[]>();
  for await (const page of allAttendees(db, rules)) {
    for (const { position, visits } of page) {
      const byDay = Map.groupBy(visits, ({ day }) => day);
      daysSeen.set(position, [...byDay.keys()]);
      for (const [day, own] of byDay) {
        hours.add([day, `${wallClock(own[0]?.entry.at ?? 0, timezone).slice(11, 13)}:00`], 1);
        for (const [room, there] of Map.groupBy(own, ({ entry }) =>
          roomNames.get(entry.checkpointId),
        ))
          if (room !== undefined) rooms.add([room, day], 1, there.length);
      }
    }
  }

  const held = [...new Set([...daysSeen.values()].flat())];
  for await (const { after, last } of rosterSlices(db, editionId)) {
    const tickets = db
      .selectFrom('tickets')
      .select(['position', 'status', 'ticketTypeId', 'custom', 'walkInAt'])
      .where('editionId', '=', editionId)
      .where('position', '>', after)
      .where('position', '<=', last);
    for (const { position, status, ticketTypeId, custom, walkInAt } of await tickets.execute()) {
      const seen = daysSeen.get(position) ?? [];
      if (status !== 'valid' && seen.length === 0) continue;
      const figures = [1, seen.length > 0, seen.length === 0, walkInAt !== null];
      types.add(
        [rules.ticketTypes.find(({ id }) => id === ticketTypeId)?.name ?? t('report.noType')],
        ...figures,
      );
      total.add([t('report.total')], ...figures);
      const own = daysOf(rules, { ticketTypeId, custom: JSON.parse(custom) as FieldValues });
      const registered = walkInAt === null ? '' : dayOf(walkInAt, timezone);
      for (const day of held) {
        const [came, isDue] = [
          seen.includes(day),
          status === 'valid' && registered <= day && (own?.includes(day) ?? true),
        ];
        days.add([day], came || isDue, came, isDue && !came, registered === day, seen[0] === day);
      }
    }
  }
  const head = [t('report.expected'), t('report.came'), t('report.noShows'), t('report.walkIns')];
  return [
    {
      title: t('report.types'),
      head: [t('columns.ticketType'), ...head],
      rows: [...types.rows(), ...total.rows()],
    },
    {
      title: t('report.days'),
      head: [t('columns.day'), ...head, t('report.firstTime')],
      rows: days.rows(),
    },
    {
      title: t('report.hours'),
      head: [t('columns.day'), t('report.hour'), t('report.came')],
      rows: hours.rows(),
    },
    {
      title: t('report.rooms'),
      head: [t('columns.room'), t('columns.day'), t('columns.people'), t('report.visits')],
      rows: rooms.rows(),
    },
  ];
}

async function creditSection(hub: Hub, editionId: number, t: TFunction): Promise<Section> {
  const rows = [];
  for (const course of await coursesOf(hub.db, editionId)) {
    const all = (await registerOf(hub, editionId, course)).map(({ hours }) => hours);
    const hundredths = all.reduce((sum, { credits }) => sum + Math.round(credits * 100), 0);
    rows.push([
      course.name,
      all.length,
      all.filter(({ standing }) => standing === 'qualified').length,
      hundredths / 100,
    ]);
  }
  return {
    title: t('report.courses'),
    head: [t('report.course'), t('report.came'), t('report.qualified'), t('columns.credits')],
    rows,
  };
}

async function takingSection(
  db: Db,
  { editionId, timezone, currency }: EditionRules,
  t: TFunction,
): Promise<Section> {
  const [each, total] = [tally(), tally()];
  const payments = db
    .selectFrom('payments')
    .select(['at', 'amount', 'method', 'correctsId'])
    .where('editionId', '=', editionId)
    .where('rehearsalId', 'is', null);
  for (const { at, amount, method, correctsId } of await payments.execute()) {
    const figures = [correctsId === null, correctsId !== null, amount];
    each.add([dayOf(at, timezone), t(`money.method.${method}`)], ...figures);
    total.add([t('report.total'), ''], ...figures);
  }
  return {
    title: t('report.takings'),
    head: [
      t('columns.day'),
      t('columns.method'),
      t('report.payments'),
      t('report.corrections'),
      t('report.amount', { currency }),
    ],
    rows: [...each.rows(), ...total.rows()].map((row) => row.with(-1, Number(row.at(-1)) / 100)),
  };
}

/** A section with nothing to say is left out. */
export async function reportSections(
  hub: Hub,
  editionId: number,
  t: TFunction,
): Promise<Section[]> {
  const rules = await loadEditionRules(hub.db, editionId);
  const all = [
    ...(await doorSections(hub.db, rules, t)),
    await creditSection(hub, editionId, t),
    await takingSection(hub.db, rules, t),
  ];
  return all.filter(({ rows }) => rows.length > 0);
}
