import type { Command } from 'commander';
import { newEventInput } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { DEFAULT_TIME_ZONE } from '#shared/time.ts';
import { askSecretly } from './ask-secretly.ts';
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
  const questions = [t('cli.password'), ...(process.stdin.isTTY ? [t('cli.passwordAgain')] : [])];
  const answers = await askSecretly(questions);
  const [password, again = password] = answers;
  if (password === undefined || answers.length < questions.length)
    throw new Refusal('error.no_password');
  if (password !== again) throw new Refusal('error.passwords_differ');
  return password;
}
