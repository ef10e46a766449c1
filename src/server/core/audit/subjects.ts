// What a change is about, in a word or two.
import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { Db, Tables } from '#server/platform/database/tables.ts';

type Finder<Argument extends string> = (
  args: { [Name in Argument]?: number | string | null },
  db: Db,
) => Promise<string | null>;

const labelOf =
  <Argument extends string>(
    table: keyof Tables,
    label: RawBuilder<unknown>,
    argument: Argument,
    key: string,
  ): Finder<Argument> =>
  async (args, db) => {
    const id = args[argument];
    // The argument has not been checked yet, and PostgreSQL fails on a NUL.
    if (!id || String(id).includes('\0')) return null;
    const { rows } = await sql<{ label: string | null }>`
      SELECT ${label} AS label FROM ${sql.table(table)}
      WHERE ${sql.ref(key)} = ${id} LIMIT 1`.execute(db);
    return rows[0]?.label ?? null;
  };

/** A column of the row whose `key` is the argument named. */
export const nameOf = <Table extends keyof Tables, Argument extends string = 'id'>(
  table: Table,
  column: keyof Tables[Table] & string,
  argument = 'id' as Argument,
  key = 'id',
): Finder<NoInfer<Argument>> => labelOf(table, sql.ref(column), argument, key);

const FULL_NAME = sql`trim(coalesce(first_name, '') || ' ' || coalesce(last_name, ''))`;

export const personOf = <Argument extends string>(
  table: 'tickets' | 'accounts',
  argument: Argument,
): Finder<NoInfer<Argument>> => labelOf(table, FULL_NAME, argument, 'id');

const word = z.string().min(1).optional().catch(undefined);
const named = z.object({ name: word, title: word, firstName: word, lastName: word, email: word });
const translated = z.object({ texts: z.array(z.unknown()) });

function nameIn(value: unknown): string | undefined {
  const { name, title, firstName, lastName, email } = named.safeParse(value).data ?? {};
  return name ?? title ?? ([firstName, lastName].filter(Boolean).join(' ') || email);
}

/** The name or the title that a call itself gives. Nothing else of it is kept. */
export function nameGiven(args: Record<string, unknown>): string | null {
  const [firstText] = translated.safeParse(args.input).data?.texts ?? [];
  return nameIn(args.input) ?? nameIn(firstText) ?? nameIn(args) ?? null;
}
