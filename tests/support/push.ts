// A push service on loopback, which decrypts what it gets as a browser would (RFC 8291).
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes } from 'node:crypto';
import type { ECDH } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { jwtVerify } from 'jose';
import { routePushes } from '#server/app/notifications/push-transport.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { PushMessage } from '#shared/push.ts';
import { signedCertificate } from './certificates.ts';

const HOST = 'push.example.com';

function decrypt(body: Buffer, keys: ECDH, auth: Buffer) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', keys.computeSecret(sender), auth, info, 32));
  const derive = (what: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

export interface Pushed {
  device: string;
  headers: IncomingHttpHeaders;
  message: PushMessage;
}

export async function startPushService() {
  const { authority, cert, key } = await signedCertificate(HOST);
  const keys = createECDH('prime256v1');
  keys.generateKeys();
  const auth = randomBytes(16);
  const received: Pushed[] = [];
  /** The status with which to answer for a device. */
  const answers = new Map<string, number>();
  const seen = { connections: 0 };

  const server = createServer({ cert, key }, (request, response) => {
    const device = request.url!.slice(1);
    void buffer(request).then((body) => {
      const message = JSON.parse(decrypt(body, keys, auth));
      received.push({ device, headers: request.headers, message });
      return response
        .writeHead(answers.get(device) ?? 201, {
          location: '/elsewhere',
          ...(device === 'patient' && { 'retry-after': '600' }),
        })
        .end();
    });
  }).on('connection', () => (seen.connections += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://${HOST}:${(server.address() as AddressInfo).port}`;
  const network = { ca: authority, resolve: async () => [{ address: '127.0.0.1', family: 4 }] };

  return {
    received,
    answers,
    seen,
    /** Resolves every name to this server, and leaves the hub's guard as it is. */
    network,
    admit: (hub: Hub) =>
      routePushes(hub, { ...network, mayReach: (address) => address === '127.0.0.1' }),
    subscription: (device: string) => ({
      endpoint: `${origin}/${device}`,
      keys: { p256dh: keys.getPublicKey('base64url'), auth: auth.toString('base64url') },
    }),
    /** Rejects unless the push was signed for this service with that key. */
    verify({ headers }: Pushed, publicKey: string) {
      const point = Buffer.from(publicKey, 'base64url');
      const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
      const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
      return jwtVerify(/t=([^,]+)/.exec(headers.authorization!)![1]!, signer, { audience: origin });
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
