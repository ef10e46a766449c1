import { X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { sql } from 'kysely';
import type { Hub } from '#server/platform/hub.ts';
import { fingerprintOf } from '#shared/network.ts';
import { Refusal } from '#shared/refusal.ts';

/** Both in PEM. */
export interface Certificate {
  cert: string;
  key: string;
}

const SETTING = 'tls-key';
const OPTIONS = { keyType: 'ec', curve: 'P-256', algorithm: 'sha256' } as const;
const SUBJECT = [{ name: 'commonName', value: 'Foyer hub' }];

/**
 * A fresh self-signed certificate for the hub's one key. The key is kept in the database, so that
 * stations still recognise an event that was moved to another computer.
 */
export async function ownCertificate({ db }: Hub): Promise<Certificate> {
  const { generate } = await import('selfsigned');
  const first = await generate(SUBJECT, OPTIONS);
  const value = JSON.stringify({ privateKey: first.private, publicKey: first.public });
  await sql`INSERT INTO hub_settings (name, value) VALUES (${SETTING}, ${value})
    ON CONFLICT DO NOTHING`.execute(db);
  const { rows } = await sql<{ value: string }>`SELECT value FROM hub_settings
    WHERE name = ${SETTING}`.execute(db);
  const keyPair = JSON.parse(rows[0]?.value ?? value) as { privateKey: string; publicKey: string };
  const { cert } = await generate(SUBJECT, { ...OPTIONS, keyPair });
  return { cert, key: keyPair.privateKey };
}

/** What stations must pin: nothing for a certificate that an authority signed. */
export function fingerprintToPin(certificate: Certificate): string | undefined {
  try {
    createSecureContext(certificate);
    const leaf = new X509Certificate(certificate.cert);
    if (!leaf.verify(leaf.publicKey)) return undefined;
    return fingerprintOf(leaf.publicKey.export({ type: 'spki', format: 'der' }));
  } catch {
    throw new Refusal('error.invalid_certificate');
  }
}
