// One request's change, with its audit row and its kept answer, is one transaction. That begins at
// the first statement that writes, so whatever is slow (hashing, reading a file) holds no lock if
// it comes before. A service's own transactions become savepoints in it.
import { CompiledQuery, Kysely, type DatabaseConnection, type Driver } from 'kysely';
import type { Db, Tables } from './database/tables.ts';
import type { Hub } from './hub.ts';
import { logError } from './log.ts';

type Sequel = (hub: Hub, committed: boolean) => unknown;

export interface Write {
  /** The hub that it was started on. */
  outer: Hub;
  state: 'reading' | 'begun' | 'over';
  sequels: Sequel[];
}

/** All that `work` writes through the hub it is given is committed together, or not at all. */
export async function inOneWrite<T>(outer: Hub, work: (hub: Hub) => Promise<T>): Promise<T> {
  if (outer.write) return work(outer);
  const write: Write = { outer, state: 'reading', sequels: [] };
  const opened = Promise.withResolvers<Db>();
  const worked = Promise.withResolvers<T>();
  let outcome = worked.promise;

  function connectionFor({ sql }: CompiledQuery): Db | Promise<Db> {
    if (write.state === 'over') throw new Error('A hub was used after its write: see afterCommit');
    if (write.state === 'begun') return opened.promise;
    if (/^\s*select\b/i.test(sql)) return outer.db.withoutPlugins();
    write.state = 'begun';
    outcome = outer.db.transaction().execute((db) => {
      opened.resolve(db.withoutPlugins());
      return worked.promise;
    });
    outcome.catch(opened.reject);
    return opened.promise;
  }

  const hub: Hub = {
    ...outer,
    write,
    db: divert(outer.db, connectionFor),
    pubsub: {
      ...outer.pubsub,
      publish(...notice) {
        if (write.state !== 'begun') return outer.pubsub.publish(...notice);
        write.sequels.push((_hub, committed) => committed && outer.pubsub.publish(...notice));
      },
    },
  };
  worked.resolve((async () => work(hub))());
  await Promise.allSettled([worked.promise]);
  const [{ status }] = await Promise.allSettled([outcome]);
  write.state = 'over';
  for (const sequel of write.sequels) {
    try {
      await sequel(outer, status === 'fulfilled');
    } catch (error) {
      // The change stands, so the caller must not be told that it failed.
      logError(error);
    }
  }
  return outcome;
}

/** A database that builds statements as `db` does, and runs each where it is told to. */
function divert(db: Db, connectionFor: (query: CompiledQuery) => Db | Promise<Db>): Db {
  const executor = db.getExecutor();
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: CompiledQuery) =>
      (await connectionFor(query)).executeQuery<Row>(query as CompiledQuery<Row>),
    streamQuery() {
      throw new Error('A write streams no rows');
    },
  };
  const running =
    (...statements: string[]) =>
    async (): Promise<void> => {
      for (const sql of statements) await connection.executeQuery(CompiledQuery.raw(sql));
    };
  const driver: Driver = {
    init: running(),
    acquireConnection: async () => connection,
    beginTransaction: running('SAVEPOINT part'),
    commitTransaction: running('RELEASE part'),
    rollbackTransaction: running('ROLLBACK TO part', 'RELEASE part'),
    releaseConnection: running(),
    destroy: running(),
  };
  return new Kysely<Tables>({
    plugins: [...executor.plugins],
    dialect: {
      createDriver: () => driver,
      createAdapter: () => executor.adapter,
      createQueryCompiler: () => executor,
      createIntrospector: () => db.introspection,
    },
  });
}

/**
 * The hub for what must be committed by itself before the change begins: a counted try, which a
 * refusal must not undo, or long work in short steps. Once the change has begun it joins that.
 */
export const apart = (hub: Hub): Hub => (hub.write?.state === 'reading' ? hub.write.outer : hub);

/** Runs `sequel` when the write has ended either way, before its answer. With no write, at once. */
export async function whenOver(hub: Hub, sequel: Sequel): Promise<void> {
  if (hub.write) hub.write.sequels.push(sequel);
  else await sequel(hub, true);
}

/** As `whenOver`, for what follows from a change that was committed. */
export const afterCommit = (hub: Hub, sequel: (hub: Hub) => unknown): Promise<void> =>
  whenOver(hub, (outer, committed) => committed && sequel(outer));
