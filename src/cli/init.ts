import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { Command } from 'commander';
import { newEventInput } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { DEFAULT_TIME_ZONE } from '#shared/time.ts';
import { usingHub, withHubOptions, type HubOptions } from './hub-options.ts';
import { answer, t } from './terminal.ts';

interface InitOptions extends HubOptions {
  name: string;
  adminEmail: string;
  timezone: string;
  url?: string;
}

export function addInitCommand(program: Command): void {
  withHubOptions(program.command('init'))
    .description(
      "create an event; the admin's password comes from FOYER_ADMIN_PASSWORD, or a prompt",
    )
    .requiredOption('--name <name>', "the event's name")
    .requiredOption('--admin-email <email>', "the admin's email")
    .option('--timezone <zone>', "the event's time zone", DEFAULT_TIME_ZONE)
    .option('--url <url>', 'the address at which browsers will find it')
    .action(async (options: InitOptions) => {
      const password = process.env.FOYER_ADMIN_PASSWORD ?? (await askForPassword());
      // Checked first, so that a mistake leaves no empty database behind.
      const event = parseOrRefuse(newEventInput, { ...options, password });
      const { createEvent } = await import('#server/core/sites/create-event.ts');
      const { editionId } = await usingHub(options, (hub) =>
        createEvent(hub, { ...event, url: options.url }),
      );
      answer(t('cli.created', { name: event.name, editionId, email: event.adminEmail }));
    });
}

async function askForPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  // What is typed is echoed to nowhere.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = createInterface({ input: process.stdin, output, terminal: isTTY });
  const lines = prompt[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    process.stderr.write(`${question} `);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new Refusal('error.no_password');
    return line.value;
  }
  try {
    const password = await ask(t('cli.password'));
    if (isTTY && password !== (await ask(t('cli.passwordAgain'))))
      throw new Refusal('error.passwords_differ');
    return password;
  } finally {
    prompt.close();
  }
}
