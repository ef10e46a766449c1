import { describe, expect, test } from 'vitest';
import { decide, type Attempt } from '#shared/admission/decide.ts';
import { mayUndo } from '#shared/admission/undo.ts';
import type { Checkpoint, Passage } from '#shared/roster.ts';
import { MINUTE } from '#shared/time.ts';

const NOW = Date.parse('2027-01-15T10:00:00Z');

const passage = (more: Partial<Passage> = {}): Passage => ({
  scanId: 'earlier',
  at: NOW - MINUTE,
  checkpointId: 1,
  direction: 'entry',
  station: 'Desk 1',
  operatorId: 7,
  undone: false,
  ...more,
});

type Presented = NonNullable<Attempt['presented']>;
type Situation = Partial<
  Omit<Attempt, 'checkpoint'> & Presented['ticket'] & Pick<Presented, 'shown'>
> & {
  checkpoint?: Partial<Checkpoint>;
};

function decision({
  checkpoint,
  status = 'valid',
  passages = [],
  shown = 'ticket-code',
  ...more
}: Situation = {}) {
  return decide({
    presented: { ticket: { status, passages, ticketTypeId: 1 }, shown },
    checkpoint: {
      id: 1,
      name: 'Registration',
      kind: 'registration',
      policy: 'once',
      ticketTypeIds: null,
      opensAt: null,
      closesAt: null,
      capacity: null,
      ...checkpoint,
    },
    direction: 'entry',
    at: NOW,
    timezone: 'Europe/Rome',
    stationKind: 'desk',
    overridden: false,
    checkpoints: [],
    inside: 0,
    cutOff: false,
    ...more,
  });
}
const verdict = (situation?: Situation) => decision(situation).verdict;

test('a valid ticket is admitted once, and a second try names the entry that spent it', () => {
  expect(verdict()).toBe('admitted');
  expect(decision({ passages: [passage()] })).toEqual({
    verdict: 'already-used',
    spentBy: passage(),
  });
});

test('an entry that was undone, or was at another checkpoint, spends nothing', () => {
  expect(verdict({ passages: [passage({ undone: true }), passage({ checkpointId: 2 })] })).toBe(
    'admitted',
  );
});

test('coming back after an exit is admitted under after-exit and refused under once', () => {
  const passages = [passage(), passage({ direction: 'exit' })];
  expect(verdict({ passages, checkpoint: { policy: 'after-exit' } })).toBe('admitted');
  expect(verdict({ passages: [passage()], checkpoint: { policy: 'after-exit' } })).toBe(
    'already-used',
  );
  expect(verdict({ passages })).toBe('already-used');
  expect(verdict({ passages: [passage()], checkpoint: { policy: 'unlimited' } })).toBe('admitted');
});

test('anyone with a known ticket may leave, and leaving does not spend it', () => {
  expect(verdict({ direction: 'exit', status: 'cancelled' })).toBe('exited');
  expect(verdict({ passages: [passage({ direction: 'exit' })] })).toBe('admitted');
});

test.each([
  ['2027-01-15T10:00Z', '2027-01-15T22:50Z', 'already-used'],
  ['2027-01-15T10:00Z', '2027-01-15T23:10Z', 'admitted'],
  ['2027-03-28T00:30Z', '2027-03-28T21:50Z', 'already-used'],
  ['2027-03-28T00:30Z', '2027-03-28T22:10Z', 'admitted'],
])(
  "once a day follows the event's calendar: in at %s, again at %s is %s",
  (first, second, expected) => {
    const passages = [passage({ at: Date.parse(first) })];
    expect(
      verdict({ passages, at: Date.parse(second), checkpoint: { policy: 'once-a-day' } }),
    ).toBe(expected);
  },
);

describe.each<[string, Situation]>([
  ['cancelled', { status: 'cancelled' }],
  ['pending', { status: 'pending' }],
  ['revoked', { shown: 'revoked-code' }],
  ['wrong-ticket', { checkpoint: { ticketTypeIds: [2, 3] } }],
  ['too-early', { checkpoint: { opensAt: NOW + 1 } }],
  ['too-late', { checkpoint: { closesAt: NOW - 1 } }],
  ['not-checked-in', { shown: 'badge-code', stationKind: 'kiosk' }],
])('%s', (expected, situation) => {
  test('is a refusal of its own', () => expect(verdict(situation)).toBe(expected));
  test('gives way to a supervisor', () =>
    expect(verdict({ ...situation, overridden: true })).toBe('admitted'));
});

test('a refusal by the clock names the boundary', () => {
  expect(decision({ checkpoint: { opensAt: NOW + 5 } }).boundary).toBe(NOW + 5);
  expect(decision({ checkpoint: { closesAt: NOW - 5 } }).boundary).toBe(NOW - 5);
});

test('not even a supervisor admits an unknown code', () => {
  expect(verdict({ presented: null, overridden: true })).toBe('unknown');
});

test('a staffed desk checks someone in by their badge', () => {
  expect(verdict({ shown: 'badge-code' })).toBe('admitted');
});

test('staff undo their own scans for 15 minutes, and a supervisor undoes any', () => {
  const scan = { at: NOW, operatorId: 7 };
  expect(mayUndo({ id: 7, roles: ['desk-staff'] }, scan, NOW + 15 * MINUTE)).toBe(true);
  expect(mayUndo({ id: 7, roles: ['desk-staff'] }, scan, NOW + 15 * MINUTE + 1)).toBe(false);
  expect(mayUndo({ id: 8, roles: ['desk-staff'] }, scan, NOW)).toBe(false);
  expect(mayUndo({ id: 7, roles: ['participant'] }, scan, NOW)).toBe(false);
  expect(mayUndo({ id: 8, roles: ['desk-supervisor'] }, scan, NOW + 600 * MINUTE)).toBe(true);
});

test("a ticket's own validity narrows the checkpoint's window, and the nearer boundary is named", () => {
  const ticket = {
    status: 'valid',
    ticketTypeId: 1,
    passages: [],
    validFrom: NOW + 2 * MINUTE,
  } as const;
  const presented = { ticket: { ...ticket, passages: [] }, shown: 'ticket-code' as const };
  expect(decision({ presented, checkpoint: { opensAt: NOW + MINUTE } })).toEqual({
    verdict: 'too-early',
    boundary: NOW + 2 * MINUTE,
  });
});

test('a full room still takes back someone who holds a place in it', () => {
  const room = { checkpoint: { policy: 'unlimited', capacity: 2 }, inside: 2 } as const;
  expect([verdict(room), verdict({ ...room, passages: [passage()] })]).toEqual([
    'full',
    'admitted',
  ]);
});

test('only a door, and only when cut off, takes a badge on trust', () => {
  const badge = { shown: 'badge-code', cutOff: true } as const;
  expect(decision({ ...badge, stationKind: 'door' })).toEqual({
    verdict: 'admitted',
    onTrust: true,
  });
  expect(verdict({ ...badge, stationKind: 'kiosk' })).toBe('not-checked-in');
});
