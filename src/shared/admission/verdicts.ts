export const VERDICTS = [
  'admitted',
  'exited',
  'already-used',
  'unknown',
  'revoked',
  'cancelled',
  'pending',
  'wrong-ticket',
  'too-early',
  'too-late',
  'full',
  'not-checked-in',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export const DIRECTIONS = ['entry', 'exit'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const letsThrough = (verdict: Verdict | null): boolean =>
  verdict === 'admitted' || verdict === 'exited';
