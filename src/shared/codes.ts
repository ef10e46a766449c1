import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * Digits and capitals that sit on the same key in US, Italian, German and French layouts (so no
 * A, M, Q, W, Y or Z) and that the eye does not confuse (so no 0, 1, B, G, I, L, O, S or U).
 */
const ALPHABET = '23456789CDEFHJKNPRTVX';
/** Bytes from here up would favour the first letters. */
const FAIR_BYTES = 256 - (256 % ALPHABET.length);

const TICKET_ID_LENGTH = 13;
const SERIAL_LENGTH = 5;
const SIGNATURE_LENGTH = 10;
const BADGE_PREFIX = 'F';
const SIGNED_LENGTH = BADGE_PREFIX.length + TICKET_ID_LENGTH + SERIAL_LENGTH;

const spell = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');

function randomText(length: number): string {
  const fair = randomBytes(length + 8).filter((byte) => byte < FAIR_BYTES);
  return fair.length >= length ? spell(fair.subarray(0, length)) : randomText(length);
}

/** The secret that admits: 87 random bits. */
export const newTicketCode = (): string => randomText(20);

/** Short, because every badge code carries it. It is no secret and admits nobody. */
export const newTicketId = (): string => randomText(TICKET_ID_LENGTH);

/** Not `randomUUID`, which a page on plain HTTP does not have. */
export const newRecordId = (): string => bytesToHex(randomBytes(16));

/** A random UUID. Not by `crypto.randomUUID`, which a page on plain HTTP does not have. */
export const newRequestId = (): string =>
  newRecordId().replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');

export const sha256Hex = (value: string): string => bytesToHex(sha256(utf8ToBytes(value)));

const keyed = (key: string, value: string): Uint8Array =>
  hmac(sha256, utf8ToBytes(key), utf8ToBytes(value));

const sign = (key: string, body: string): string =>
  spell(keyed(key, `badge:${body}`).subarray(0, SIGNATURE_LENGTH));

/** A walk-in's code. It is the same if the hub has to make the ticket again after a restore. */
export const derivedTicketCode = (secret: string, ticketId: string): string =>
  spell(keyed(secret, `ticket:${ticketId}`).subarray(0, 20));

/** What a printed badge shows: the ticket's id and a serial, signed with the edition's key. */
export function mintBadgeCode(
  key: string,
  ticketId: string,
  serial: string = randomText(SERIAL_LENGTH),
): string {
  const body = BADGE_PREFIX + ticketId + serial;
  return body + sign(key, body);
}

/** A badge code that is the same whenever it is asked for, to draw a badge that is not printed. */
export const steadyBadgeCode = (key: string, ticketId: string, turn: number): string =>
  mintBadgeCode(key, ticketId, spell(keyed(key, `serial:${turn}`).subarray(0, SERIAL_LENGTH)));

/** The ticket that a genuine badge code belongs to; null for anything else. */
export function ticketIdOfBadge(key: string, code: string): string | null {
  if (code.length !== SIGNED_LENGTH + SIGNATURE_LENGTH) return null;
  const body = code.slice(0, SIGNED_LENGTH);
  if (code !== body + sign(key, body)) return null;
  return body.slice(BADGE_PREFIX.length, BADGE_PREFIX.length + TICKET_ID_LENGTH);
}

/** What a kiosk keeps in place of a ticket code or an email. */
export const conceal = (key: string, value: string): string =>
  sha256Hex(`${key}:${value}`).slice(0, 32);

/** Among a ticket's old codes, this says that it answers for the badges and records of another id. */
export const formerIdCode = (ticketId: string): string => `was:${ticketId}`;

export const formerIdIn = (code: string): string | undefined => /^was:(.+)/.exec(code)?.[1];

/** Tells one edition from every other, on any hub and across restores. It is no secret. */
export const eventMark = ({ badgeKey }: { badgeKey: string }): string =>
  bytesToHex(keyed(badgeKey, 'event').subarray(0, 8));
