// Decides what a file of stands would do. It reads and writes nothing.
import type { z } from 'zod';
import type { StandRow } from '#server/formats/read-stands.ts';
import { sha256Hex } from '#shared/codes.ts';
import {
  STAND_COLUMNS,
  type StandCells,
  type StandColumn,
  type StandProblem,
} from '#shared/expo-import.ts';
import { EXPO_LIMITS, standName, webAddress } from '#shared/expo.ts';
import { emailInput, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Stand } from './access.ts';
import { nameKey, type Named, type Parts } from './parts.ts';

export interface Known {
  stands: Pick<Stand, 'id' | 'name' | 'expoId' | 'links' | 'imported'>[];
  parts: Parts;
  ticketTypes: Named[];
  passesNamed: Map<number, number>;
}

export interface PlannedStand {
  row: number;
  name: string;
  /** Undefined for a new one. */
  stand: Known['stands'][number] | undefined;
  /** Only the cells that differ from those last imported, so that edits made since survive. */
  changes: StandCells;
  before: StandCells;
  /** To be kept for the next import. */
  imported: StandCells;
}

const CHECKS: Record<StandColumn, z.ZodType> = {
  id: text(EXPO_LIMITS.name),
  name: standName,
  expo: standName,
  category: standName,
  tier: standName,
  booth: text(EXPO_LIMITS.booth),
  summary: text(EXPO_LIMITS.summary),
  description: text(EXPO_LIMITS.description),
  website: webAddress,
  manager: emailInput,
  passes: text(LIMITS.name).refine(
    (cell) => /^\d+$/.test(cell) && Number(cell) <= EXPO_LIMITS.passes,
  ),
  passType: text(LIMITS.name),
};

function tidy(cells: StandCells): StandCells {
  const { website, manager, passes } = cells;
  return {
    ...cells,
    ...(website && /^[\w-]+(\.[\w-]+)+(\/|$)/.test(website) && { website: `https://${website}` }),
    ...(manager && { manager: manager.toLowerCase() }),
    ...(passes && { passes: passes.replace(/[.,]0{1,2}$/, '') }),
  };
}

export const idNamed = (list: Named[], name = ''): number | null =>
  list.find((item) => nameKey(item.name) === nameKey(name))?.id ?? null;

type Candidate = Pick<PlannedStand, 'before'> & { stand: Known['stands'][number] };

/** A stand is known by the file's id, or else by a name that it has or had, within its expo. */
function matcher({ stands, parts }: Known): (cells: StandCells) => Candidate[] {
  const all = stands.map((stand) => ({
    stand,
    before: JSON.parse(stand.imported ?? '{}') as StandCells,
  }));
  const byId = Map.groupBy(all, ({ before }) => before.id ?? '');
  const byOldName = Map.groupBy(all, ({ before }) => nameKey(before.name ?? ''));
  const byName = Map.groupBy(all, ({ stand }) => nameKey(stand.name));
  return ({ id, name = '', expo }) => {
    const same = id && byId.get(id);
    if (same) return same;
    const expoId = idNamed(parts.expos, expo);
    const fits = ({ stand, before }: Candidate): boolean =>
      !(id && before.id) &&
      (!expo || stand.expoId === expoId || nameKey(before.expo ?? '') === nameKey(expo));
    const named = [byOldName, byName].flatMap((index) => index.get(nameKey(name)) ?? []);
    return [...new Set(named)].filter(fits);
  };
}

function faultsOf(cells: StandCells): [StandColumn, StandProblem['kind']][] {
  return STAND_COLUMNS.flatMap((column): [StandColumn, StandProblem['kind']][] => {
    if (!cells[column]) return column === 'name' ? [[column, 'missing']] : [];
    const [issue] = CHECKS[column].safeParse(cells[column]).error?.issues ?? [];
    return issue ? [[column, issue.code === 'too_big' ? 'tooLong' : 'invalid']] : [];
  });
}

export function planStands(
  rows: StandRow[],
  known: Known,
): { planned: PlannedStand[]; problems: StandProblem[] } {
  const match = matcher(known);
  const planned: PlannedStand[] = [];
  const problems: StandProblem[] = [];
  const expoKeys = new Map(known.parts.expos.map(({ id, name }) => [id, nameKey(name)]));
  const placeOf = (expo: string | undefined, name: string): string =>
    JSON.stringify([expo, nameKey(name)]);
  const places = new Map(
    known.stands.map(({ id, expoId, name }) => [placeOf(expoKeys.get(expoId), name), id]),
  );
  const seen = new Set<string>();

  for (const { row, cells: typed } of rows) {
    const cells = tidy(typed);
    const report = (column: StandColumn, kind: StandProblem['kind']): void =>
      void problems.push({ row, column, kind, value: (typed[column] ?? '').slice(0, 60) });
    const faults = faultsOf(cells);
    for (const fault of faults) report(...fault);
    if (faults.length > 0) continue;

    const [found, ...others] = match(cells);
    const { stand, before = {} } = found ?? {};
    const imported = {
      ...before,
      ...cells,
      ...(cells.manager && { manager: sha256Hex(cells.manager) }),
    };
    const changed = STAND_COLUMNS.filter(
      (column) => (imported[column] ?? '') !== (before[column] ?? ''),
    );
    const changes: StandCells = Object.fromEntries(
      changed.map((column) => [column, cells[column]]),
    );
    const name = changes.name ?? stand?.name ?? '';
    const expo = changes.expo
      ? nameKey(changes.expo)
      : expoKeys.get(stand?.expoId ?? known.parts.expos[0]?.id ?? 0);
    const place = placeOf(expo, name);
    const keys = [place, ...(stand ? [`stand ${stand.id}`] : [])];

    if (others.length > 0) report('name', 'ambiguous');
    else if (cells.id && seen.has(`id ${cells.id}`)) report('id', 'repeated');
    else if (keys.some((key) => seen.has(key)) || (places.get(place) ?? stand?.id) !== stand?.id)
      report('name', 'repeated');
    if (changes.passType && idNamed(known.ticketTypes, changes.passType) === null)
      report('passType', 'unknownType');
    if (Number(changes.passes) < (known.passesNamed.get(stand?.id ?? 0) ?? 0))
      report('passes', 'belowNamed');
    for (const key of [...keys, `id ${cells.id}`]) seen.add(key);
    planned.push({ row, name, stand, changes, before, imported });
  }
  return { planned, problems };
}
