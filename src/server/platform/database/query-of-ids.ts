import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './tables.ts';

const MOST_KEPT = 32;

/**
 * A query that depends on some ids and on nothing else. Building its SQL takes longer than running
 * it, so for short lists that is done once, with stand-ins for the ids.
 */
export function queryOfIds<Row>(
  build: (db: Db, ids: readonly string[]) => Compilable<Row>,
): (db: Db, ids: readonly string[]) => Promise<Row[]> {
  const byEngine = new WeakMap<object, CompiledQuery<Row>[]>();
  const standIns = Array.from({ length: MOST_KEPT }, (_, place) => `\0${place}`);

  function compile(db: Db, ids: readonly string[]): CompiledQuery<Row> {
    if (ids.length > MOST_KEPT) return build(db, ids).compile();
    const { adapter } = db.getExecutor();
    const byLength = byEngine.get(adapter) ?? [];
    byEngine.set(adapter, byLength);
    const kept = (byLength[ids.length] ??= build(db, standIns.slice(0, ids.length)).compile());
    const parameters = kept.parameters.map(
      (value) => ids[standIns.indexOf(value as string)] ?? value,
    );
    return { ...kept, parameters };
  }
  return async (db, ids) => (await db.executeQuery(compile(db, ids))).rows;
}
