// Amounts are whole hundredths of the edition's currency.
export const CURRENCIES = [
  'EUR',
  'CHF',
  'GBP',
  'USD',
  'CAD',
  'AUD',
  'DKK',
  'NOK',
  'PLN',
  'SEK',
] as const;
export const PAYMENT_METHODS = ['cash', 'card', 'transfer', 'other'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export const MOST_CENTS = 100_000_000;

const SIGN = new RegExp(`[€$£\\s]|euro|${CURRENCIES.join('|')}`, 'gi');
const AMOUNT = /^(\d+|[1-9]\d{0,2}([.,'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d\d?))?$/;
const PLAIN_AMOUNT = /^(\d+)()(?:[.,](\d\d?))?$/;

/** `1.200,50`, `1,200.50` and `€ 80`. Money has no third decimal, so `1.200` is twelve hundred. */
export function centsIn(typed: string): number | null {
  const bare = typed.replace(SIGN, '');
  const [, whole, , fraction = ''] = PLAIN_AMOUNT.exec(bare) ?? AMOUNT.exec(bare) ?? [];
  if (!whole) return null;
  const cents = Number(whole.replaceAll(/\D/g, '') + fraction.padEnd(2, '0'));
  return cents <= MOST_CENTS ? cents : null;
}

export const toDecimal = (cents: number): string => (cents / 100).toFixed(2);

export const formatMoney = (cents: number, currency: string, locale: string): string =>
  new Intl.NumberFormat(locale, { style: 'currency', currency }).format(cents / 100);
