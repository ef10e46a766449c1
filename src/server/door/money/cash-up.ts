import { loadEditionRules } from '#server/core/sites/editions.ts';
import { wordsOf, type ExportTable } from '#server/formats/table/export-table.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '#shared/money.ts';
import { fullName } from '#shared/roster.ts';
import { dayOf, toIso } from '#shared/time.ts';

export interface Entry {
  id: string;
  number: string;
  at: string;
  day: string;
  /** Null for a desk in a browser. */
  station: string | null;
  operator: string | null;
  name: string;
  amount: number;
  method: PaymentMethod;
  /** For a correction, the number of the receipt that it takes back. */
  corrects: string | null;
  reason: string | null;
}

/** What one operator took at one station on one day. */
export interface Till extends Pick<Entry, 'day' | 'station' | 'operator'> {
  /** After corrections. */
  totals: { method: PaymentMethod; amount: number }[];
  receipts: number;
  corrections: Entry[];
}

export interface CashUp {
  currency: string;
  tills: Till[];
  /** Payments that two desks, unaware of each other, may both have taken or given back. */
  doubles: Entry[];
}

async function ledgerOf(db: Db, editionId: number, timezone: string) {
  const rows = await db
    .selectFrom('payments')
    .innerJoin('tickets', 'tickets.id', 'payments.ticketId')
    .leftJoin('stations', 'stations.id', 'payments.stationId')
    .leftJoin('accounts', 'accounts.id', 'payments.operatorId')
    .select(['payments.id', 'number', 'at', 'amount', 'method', 'correctsId', 'reason'])
    .select(['ticketId', 'stationId', 'operatorId', 'tickets.firstName', 'tickets.lastName'])
    .select(['stations.name as station', 'accounts.email'])
    .select(['accounts.firstName as operatorsFirst', 'accounts.lastName as operatorsLast'])
    .where('payments.editionId', '=', editionId)
    .where('payments.rehearsalId', 'is', null)
    .orderBy('at')
    .orderBy('number')
    .execute();
  const numbers = new Map(rows.map(({ id, number }) => [id, number]));
  return rows.map((row) => ({
    ...row,
    at: toIso(row.at),
    day: dayOf(row.at, timezone),
    name: fullName(row),
    operator: fullName({ firstName: row.operatorsFirst, lastName: row.operatorsLast }) || row.email,
    corrects: numbers.get(row.correctsId ?? '') ?? null,
  }));
}

export async function cashUp({ db }: Hub, editionId: number): Promise<CashUp> {
  const { timezone, currency = '' } = await loadEditionRules(db, editionId);
  const ledger = await ledgerOf(db, editionId, timezone);
  const byTill = Map.groupBy(ledger, (row) => `${row.day} ${row.stationId} ${row.operatorId}`);
  const tills = Array.from(byTill.values(), (rows): Till => {
    const { day = '', station = null, operator = null } = rows[0] ?? {};
    const totals = PAYMENT_METHODS.map((method) => ({
      method,
      amount: rows.reduce((sum, row) => sum + (row.method === method ? row.amount : 0), 0),
    }));
    const corrections = rows.filter(({ amount }) => amount < 0);
    return {
      day,
      station,
      operator,
      totals,
      receipts: rows.length - corrections.length,
      corrections,
    };
  });
  const corrected = new Set(ledger.map(({ correctsId }) => correctsId));
  const alike = Map.groupBy(
    ledger.filter(({ id }) => !corrected.has(id)),
    (row) => `${row.ticketId} ${row.amount} ${row.correctsId}`,
  );
  const doubles = [...alike.values()].filter(
    (rows) => new Set(rows.map(({ stationId }) => stationId)).size > 1,
  );
  return { currency, tills, doubles: doubles.flat() };
}

const COLUMNS = [
  'number',
  'at',
  'day',
  'station',
  'operator',
  'name',
  'amount',
  'currency',
  'method',
  'corrects',
  'reason',
];

export async function exportPayments({ db }: Hub, editionId: number): Promise<ExportTable> {
  const { timezone, currency = '' } = await loadEditionRules(db, editionId);
  const ledger = await ledgerOf(db, editionId, timezone);
  return {
    columns: COLUMNS,
    words: { method: wordsOf(PAYMENT_METHODS, (t, word) => t(`money.method.${word}`)) },
    rows: ledger.map((row) => ({ values: { ...row, amount: row.amount / 100, currency } })),
  };
}
