import { randomUUID } from 'node:crypto';
import { generate } from 'selfsigned';

const OPTIONS = { keyType: 'ec', algorithm: 'sha256' } as const;

/** An authority, and a certificate that it signed for 127.0.0.1 or for another name. */
export async function signedCertificate(name?: string) {
  const authority = await generate([{ name: 'commonName', value: `Test CA ${randomUUID()}` }], {
    ...OPTIONS,
    extensions: [{ name: 'basicConstraints', cA: true }],
  });
  const altName = name
    ? ({ type: 2, value: name } as const)
    : ({ type: 7, ip: '127.0.0.1' } as const);
  const leaf = await generate([{ name: 'commonName', value: 'Test hub' }], {
    ...OPTIONS,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [{ name: 'subjectAltName', altNames: [altName] }],
  });
  return { authority: authority.cert, cert: leaf.cert, key: leaf.private };
}
