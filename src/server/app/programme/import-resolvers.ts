import { FileReadingType, IMPORT_ARGS } from '#server/core/imports/types.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import type { FileReading } from '#shared/imports.ts';
import {
  PROGRAMME_WARNINGS,
  TALK_FIELDS,
  type ProgrammeWarning,
} from '#shared/programme-import.ts';
import { importProgramme, TALK_OUTCOMES, type ProgrammeReport, type TalkChange } from './import.ts';

const Outcome = wordsType('TalkOutcome', TALK_OUTCOMES);
const TalkField = wordsType('TalkField', TALK_FIELDS);
const WarningKind = wordsType('ProgrammeWarningKind', PROGRAMME_WARNINGS);

const ChangeType = builder.objectRef<TalkChange>('TalkChange').implement({
  fields: (t) => ({
    outcome: t.expose('outcome', { type: Outcome }),
    title: t.exposeString('title'),
    room: t.exposeString('room', { nullable: true }),
    start: t.expose('start', { type: 'Instant', nullable: true }),
    fields: t.expose('fields', { type: [TalkField] }),
  }),
});

const WarningType = builder.objectRef<ProgrammeWarning>('ProgrammeWarning').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: WarningKind }),
    subject: t.exposeString('subject', { description: "A talk's title, or a time zone." }),
  }),
});

const ReportType = builder.objectRef<FileReading & ProgrammeReport>('ProgrammeReport').implement({
  interfaces: [FileReadingType],
  fields: (t) => ({
    added: t.exposeInt('added'),
    updated: t.exposeInt('updated'),
    cancelled: t.exposeInt('cancelled'),
    unchanged: t.exposeInt('unchanged'),
    rooms: t.exposeInt('rooms'),
    speakers: t.exposeInt('speakers'),
    changes: t.expose('changes', { type: [ChangeType] }),
    warnings: t.expose('warnings', { type: [WarningType] }),
    warningCount: t.exposeInt('warningCount'),
  }),
});

export const mutations: Mutations = (t) => ({
  importProgramme: editionField(t, {
    type: ReportType,
    description: 'Imports a file that was posted to /v1/editions/ID/programmes.',
    role: 'organise',
    audit: 'importProgramme',
    args: {
      ...IMPORT_ARGS,
      timezone: t.arg.string({ required: false, description: 'For times that name none.' }),
      keepMissing: t.arg.boolean({ required: false, description: 'Cancel nothing.' }),
    },
    resolve: ({ editionId, ...input }, { hub }) => importProgramme(hub, editionId, input),
  }),
});
