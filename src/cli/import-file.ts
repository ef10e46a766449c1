// What the commands that import a table share: the corrections, and what is said of the file.
import { InvalidArgumentError, type Command } from 'commander';
import { basename } from 'node:path';
import type { ImportRequest } from '#server/core/imports/frame.ts';
import type { Hub } from '#server/platform/hub.ts';
import { discardUpload } from '#server/platform/uploads.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { describeUse, isSpare, USES_OF } from '#shared/column-uses.ts';
import { describeOption, describeQuestion, IMPORT_FILES } from '#shared/imports.ts';
import type { FileReading, ImportKind, Question } from '#shared/imports.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { openFile } from './open-file.ts';
import { t, tell } from './terminal.ts';

type Pair = [name: string, value: string];

export interface FileOptions extends HubOptions {
  dryRun?: boolean;
  encoding?: string;
  column?: Pair[];
  answer?: Pair[];
}

const pairs =
  (expected: string, values?: readonly string[]) =>
  (text: string, earlier: Pair[] = []): Pair[] => {
    const equals = text.lastIndexOf('=');
    const value = text.slice(equals + 1);
    if (equals < 1 || values?.includes(value) === false)
      throw new InvalidArgumentError(`Expected ${expected}.`);
    return [...earlier, [text.slice(0, equals), value]];
  };

export function withFileOptions(command: Command, kind: ImportKind): Command {
  const uses = USES_OF[kind].join(', ');
  return withEditionOptions(command)
    .argument('<file>')
    .option('--dry-run', 'say what would change, and change nothing')
    .option(
      '--encoding <name>',
      'of a text file whose accents come out wrong, such as windows-1250',
    )
    .option(
      '--column <heading=use>',
      `what a column holds; repeatable. Uses: ${uses}`,
      pairs(`HEADING=USE, with one of: ${uses}`, USES_OF[kind]),
    )
    .option(
      '--answer <question=choice>',
      'settle a question that the import has asked; repeatable',
      pairs('QUESTION=CHOICE'),
    );
}

const LOGGED_AS = {
  guests: 'importGuestList',
  programme: 'importProgramme',
  stands: 'importStands',
} as const;

export async function importFile<Report extends FileReading>(
  kind: ImportKind,
  path: string,
  options: FileOptions,
  run: (hub: Hub, editionId: number, request: ImportRequest) => Promise<Report>,
): Promise<Report> {
  const { requireMapped, uploadImport } = await import('#server/core/imports/frame.ts');
  const { audited } = await import('#server/core/audit/log.ts');
  const { dryRun, encoding, column = [], answer = [] } = options;
  const file = await openFile(path, IMPORT_FILES[kind].maxBytes);
  const report = await usingEdition(options, async (hub, editionId) => {
    const uploadId = await uploadImport(hub, editionId, kind, file.createReadStream());
    const request = {
      uploadId,
      dryRun,
      encoding,
      choices: column.map(([heading, use]) => ({ heading, use })),
      answers: answer.map(([question, choice]) => ({ question, answer: choice })),
    };
    const work = (writing: Hub): Promise<Report> => run(writing, editionId, request);
    const change = { editionId, action: LOGGED_AS[kind], subject: basename(path) };
    return (dryRun ? work(hub) : audited(hub, CONSOLE, change, work)).finally(() =>
      discardUpload(hub, uploadId),
    );
  }).finally(() => file.close());
  requireMapped(kind, report);
  return report;
}

export const warn = (text: string): void => tell(`${t('cli.warning')} ${text}`);

export function tellReading(kind: ImportKind, reading: FileReading): void {
  const columns = reading.columns
    .filter(({ use }) => !isSpare(use))
    .map(({ heading, use }) => `${heading} → ${describeUse(t, kind, use)}`);
  if (columns.length > 0) tell(t('cli.columns', { columns: columns.join('; ') }));
  if (reading.remembered) tell(t('imports.remembered'));
  const { encoding, encodingExample: example } = reading;
  if (example) tell(t('cli.encoding', { encoding, example }));
  const open = reading.questions.filter(({ answered }) => !answered);
  for (const question of open) tellQuestion(question);
  const untold = reading.openQuestions - open.length;
  if (untold > 0) tell(t('app.andMore', { count: untold }));
}

function tellQuestion(question: Question): void {
  tell(`${t('cli.question')} ${describeQuestion(t, question)}`);
  for (const option of question.options) {
    const argument = `${question.key}=${option.value}`.replace(/["$`\\]/g, '\\$&');
    const meanwhile = option.value === question.outcome ? ` (${t('cli.meanwhile')})` : '';
    tell(`  --answer "${argument}"  ${describeOption(t, option)}${meanwhile}`);
  }
}
