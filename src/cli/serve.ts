import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { InvalidArgumentError, type Command } from 'commander';
import type { Certificate } from '#server/platform/http/certificate.ts';
import { DEMO_ADMIN_EMAIL, DEMO_PASSWORD } from '#shared/demo.ts';
import { isLoopback } from '#shared/network.ts';
import { Refusal } from '#shared/refusal.ts';
import { usingHub, wholeNumber, withHubOptions, type HubOptions } from './hub-options.ts';
import { answer, t, tell } from './terminal.ts';

export const DEFAULT_PORT = 4680;

interface ServeOptions extends HubOptions {
  host: string;
  port: number;
  orAnyPort?: boolean;
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: string;
  backups?: boolean;
}

export function addServeCommand(program: Command): void {
  withHubOptions(program.command('serve'))
    .description('run the hub by itself, for browsers')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option(
      '--port <number>',
      'the port; 0 takes any free one',
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .option('--demo', 'fill an empty data folder with the demo event')
    .option('--no-backups', 'make no automatic backups, as when the database has its own')
    .option('--tls-cert <file>', 'speak HTTPS with this certificate chain (PEM)')
    .option('--tls-key <file>', "the certificate's private key (PEM)")
    .option(
      '--trust-proxy <addresses>',
      'the addresses or ranges, joined with commas, of the reverse proxy that ends TLS',
      proxyAddresses,
    )
    .action((options: ServeOptions, command: Command) => {
      if ((options.tlsCert === undefined) !== (options.tlsKey === undefined))
        command.error('error: --tls-cert and --tls-key go together');
      return serveUntilStopped(options);
    });
}

function proxyAddresses(text: string): string {
  const isRange = (range: string): boolean => {
    const [address = '', bits = '1'] = range.trim().split('/');
    return (
      isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128)
    );
  };
  if (text.split(',').every(isRange)) return text;
  throw new InvalidArgumentError('Expected addresses such as 127.0.0.1 or 10.0.0.0/8.');
}

async function readCertificate({
  tlsCert,
  tlsKey,
}: ServeOptions): Promise<Certificate | undefined> {
  if (tlsCert === undefined || tlsKey === undefined) return undefined;
  const read = (file: string): Promise<string> =>
    readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
      throw new Refusal('error.cannot_read_file', { file, cause: error.code ?? error.message });
    });
  return { cert: await read(tlsCert), key: await read(tlsKey) };
}

export async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const { contentsOf, prepareDemo } = await import('#server/demo/demo-event.ts');
  const { serve } = await import('#server/serve.ts');
  const { keepBackingUp } = await import('#server/backup/rotation.ts');
  const { host, port, orAnyPort, trustProxy } = options;
  const metricsToken = process.env.FOYER_METRICS_TOKEN;
  if (options.demo && !isLoopback(host)) throw new Refusal('error.demo_is_local');
  const tls = await readCertificate(options);
  if (!isLoopback(host) && !tls && !trustProxy) throw new Refusal('error.needs_tls', { host });

  await usingHub(options, async (hub) => {
    if (options.demo) await prepareDemo(hub);
    const contents = await contentsOf(hub.db);
    if (contents === 'demo' && !isLoopback(host)) throw new Refusal('error.demo_is_local');
    if (contents === 'demo')
      tell(t('cli.demoAccount', { email: DEMO_ADMIN_EMAIL, password: DEMO_PASSWORD }));
    if (contents === 'nothing') tell(t('error.no_event'));

    const serving = await serve(hub, { host, port, orAnyPort, tls, trustProxy, metricsToken });
    const stopBackups = options.backups === false ? null : keepBackingUp(hub);
    await announceAndWait(host, serving, tls ? 'https' : 'http');
    await stopBackups?.();
  });
}

/** Says where a server is listening, and closes it when the command is told to stop. */
export async function announceAndWait(
  host: string,
  server: { port: number; close(): Promise<void> },
  scheme: 'http' | 'https' = 'http',
): Promise<void> {
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  answer(`listening on ${scheme}://${host.includes(':') ? `[${host}]` : host}:${server.port}`);
  await stopped;
  await server.close();
}
