// What every import's mutation takes, and what every report says of its file.
import { builder } from '#server/platform/graphql/builder.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { FILE_COLUMN_USES } from '#shared/column-uses.ts';
import {
  QUESTION_KINDS,
  type FileColumn,
  type FileReading,
  type Question,
  type QuestionOption,
} from '#shared/imports.ts';

const ImportQuestionKindType = wordsType('ImportQuestionKind', QUESTION_KINDS);

const ColumnUseType = wordsType('ColumnUse', FILE_COLUMN_USES);

const optional = { nullable: true } as const;

const Column = builder.objectRef<FileColumn>('GuestListColumn').implement({
  description: 'A column of any imported file.',
  fields: (t) => ({
    heading: t.exposeString('heading'),
    use: t.expose('use', { type: ColumnUseType }),
    examples: t.exposeStringList('examples'),
  }),
});

const Option = builder.objectRef<QuestionOption>('ImportOption').implement({
  fields: (t) => ({ value: t.exposeString('value'), label: t.exposeString('label', optional) }),
});

const QuestionType = builder.objectRef<Question>('ImportQuestion').implement({
  fields: (t) => ({
    key: t.exposeString('key', { description: 'What an answer names as its question.' }),
    kind: t.expose('kind', { type: ImportQuestionKindType }),
    row: t.exposeInt('row', optional),
    sheet: t.exposeString('sheet', optional),
    value: t.exposeString('value'),
    other: t.exposeString('other', optional),
    count: t.exposeInt('count'),
    options: t.expose('options', { type: [Option] }),
    outcome: t.exposeString('outcome', { description: 'The answer, or what is done without one.' }),
    answered: t.exposeBoolean('answered'),
  }),
});

export const FileReadingType = builder.interfaceRef<FileReading>('FileReading').implement({
  fields: (t) => ({
    sheet: t.exposeString('sheet', optional),
    encoding: t.exposeString('encoding', optional),
    encodingExample: t.exposeString('encodingExample', optional),
    columns: t.expose('columns', { type: [Column] }),
    needsMapping: t.exposeBoolean('needsMapping', {
      description: 'The columns that the import needs were not found.',
    }),
    remembered: t.exposeBoolean('remembered', {
      description: 'Corrections from an earlier import were applied.',
    }),
    questions: t.expose('questions', { type: [QuestionType] }),
    openQuestions: t.exposeInt('openQuestions'),
  }),
});

const ColumnChoice = builder.inputType('ColumnChoice', {
  fields: (t) => ({ heading: t.string(), use: t.field({ type: ColumnUseType }) }),
});

const Answer = builder.inputType('ImportAnswer', {
  fields: (t) => ({
    question: t.string({ description: "A question's key, or a kind for all of that kind." }),
    answer: t.string(),
  }),
});

export const IMPORT_ARGS = builder.args((arg) => ({
  uploadId: arg.id(),
  dryRun: arg.boolean({ defaultValue: false }),
  encoding: arg.string({ required: false }),
  choices: arg.field({ type: [ColumnChoice], defaultValue: [] }),
  answers: arg.field({ type: [Answer], defaultValue: [] }),
}));
