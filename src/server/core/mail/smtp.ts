// The connections to the mail server, which a run of mails shares.
import type { NodemailerError, SendMailOptions, Transporter } from 'nodemailer';
import { hubCache } from '#server/platform/caches.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { MailServer, MailTroubleKind } from '#shared/mail.ts';
import { MINUTE, SECOND } from '#shared/time.ts';

/** As many as Microsoft 365 allows. */
const CONNECTIONS = 3;
const IDLE = 15 * SECOND;
/** A server that is slow to accept a mail may yet deliver it, so giving up early sends it twice. */
const PATIENCE = {
  dnsTimeout: 10 * SECOND,
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 5 * MINUTE,
};

interface Pool {
  settings: string;
  transport: Transporter;
  sending: number;
  idle?: NodeJS.Timeout;
}
const open = hubCache((): { pool?: Pool } => ({}));

export function hangUp(hub: Hub): void {
  const { pool } = open(hub);
  clearTimeout(pool?.idle);
  pool?.transport.close();
  open(hub).pool = undefined;
}

function authOf({ mailUser: user, password, tokenUrl, clientId, clientSecret }: MailServer) {
  if (!user) return undefined;
  if (!tokenUrl) return { user, pass: password ?? '' };
  return {
    type: 'OAuth2',
    user,
    accessUrl: tokenUrl,
    clientId: clientId ?? '',
    clientSecret: clientSecret ?? '',
    refreshToken: password ?? '',
  } as const;
}

export async function sendBy(
  hub: Hub,
  server: MailServer,
  message: SendMailOptions,
): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const settings = JSON.stringify(server);
  if (open(hub).pool?.settings !== settings) hangUp(hub);
  const pool = (open(hub).pool ??= {
    settings,
    sending: 0,
    transport: createTransport({
      pool: true,
      maxConnections: CONNECTIONS,
      // The job queue decides what is tried again.
      maxRequeues: 0,
      name: domainOf(server.sender),
      host: server.mailHost,
      port: server.port,
      secure: server.security === 'tls',
      requireTLS: server.security === 'starttls',
      ignoreTLS: server.security === 'none',
      tls: server.authority ? { ca: server.authority } : undefined,
      auth: authOf(server),
      ...PATIENCE,
    }),
  });
  clearTimeout(pool.idle);
  pool.sending += 1;
  await pool.transport.sendMail(message).finally(() => {
    pool.sending -= 1;
    if (pool.sending === 0 && open(hub).pool === pool)
      pool.idle = setTimeout(() => hangUp(hub), IDLE).unref();
  });
}

export const domainOf = (address: string): string =>
  URL.parse(`http://${address.slice(address.lastIndexOf('@') + 1)}`)?.hostname ?? 'localhost';

/** What is wrong with the server or the account, and so with every mail. Null if it is about this one. */
export function troubleIn({
  code,
  command,
  message,
  syscall,
}: NodemailerError & { syscall?: string }): MailTroubleKind | null {
  if (/\b5\.4\.5\b|SubmissionQuota|sending (limit|quota)/i.test(message)) return 'quota';
  const isAboutSender = command === 'MAIL FROM' && !/\b[45]\.3\.4\b|size/i.test(message);
  if (code === 'EAUTH' || code === 'EOAUTH2' || isAboutSender || /SendAsDenied/.test(message))
    return /: 4\d\d\b/.test(message) ? 'unreachable' : 'login';
  const neverMet =
    syscall === 'connect' ||
    code === 'EDNS' ||
    code === 'ETLS' ||
    /^(Connection timeout|Greeting never)|certificate/i.test(message);
  return neverMet && code !== 'EMESSAGE' && code !== 'EENVELOPE' ? 'unreachable' : null;
}
