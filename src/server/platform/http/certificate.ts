import { X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { settleSetting, type Hub } from '#server/platform/hub.ts';
import { fingerprintOf } from '#shared/network.ts';
import { Refusal } from '#shared/refusal.ts';

/** Both in PEM. */
export interface Certificate {
  cert: string;
  key: string;
}

type KeyPair = Record<'privateKey' | 'publicKey', string>;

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
  const keyPair = JSON.parse(await settleSetting(db, 'tls-key', value)) as KeyPair;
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
