import { nameOf } from '#server/core/audit/subjects.ts';
import { FileReadingType, IMPORT_ARGS } from '#server/core/imports/types.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import type { FileReading } from '#shared/imports.ts';
import { STAND_COLUMNS, STAND_PROBLEMS, type StandProblem } from '#shared/expo-import.ts';
import { EXPO_PARTS } from '#shared/expo.ts';
import { viewSetup, type ExpoSetup, type StandTerms } from './back-office.ts';
import { importStands, type StandChange, type StandReport } from './import.ts';
import { namedType } from './named-type.ts';
import { orderParts, removePart, savePart } from './parts.ts';
import { deleteStand, saveStand } from './stands.ts';
import { TeammateType } from './team-resolvers.ts';

const Part = wordsType('ExpoPart', EXPO_PARTS);
const Column = wordsType('StandColumn', STAND_COLUMNS);
const ProblemKind = wordsType('StandProblemKind', STAND_PROBLEMS);
const [PassTypeChoice, TalkChoice] = [namedType('PassTypeChoice'), namedType('StandTalkChoice')];

const TermsType = builder.objectRef<StandTerms>('StandTerms').implement({
  fields: (t) => ({
    standId: t.exposeInt('standId'),
    passQuota: t.exposeInt('passQuota'),
    passTypeId: t.exposeInt('passTypeId', { nullable: true }),
    passesNamed: t.exposeInt('passesNamed'),
    talkIds: t.exposeIntList('talkIds'),
    managers: t.expose('managers', { type: [TeammateType] }),
  }),
});

const SetupType = builder.objectRef<ExpoSetup>('ExpoSetup').implement({
  fields: (t) => ({
    terms: t.expose('terms', { type: [TermsType] }),
    ticketTypes: t.expose('ticketTypes', { type: [PassTypeChoice] }),
    talks: t.expose('talks', { type: [TalkChoice] }),
  }),
});

const ChangeType = builder.objectRef<StandChange>('StandChange').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    isNew: t.exposeBoolean('isNew'),
    columns: t.expose('columns', { type: [Column] }),
  }),
});

const ProblemType = builder.objectRef<StandProblem>('StandProblem').implement({
  fields: (t) => ({
    row: t.exposeInt('row'),
    column: t.expose('column', { type: Column }),
    kind: t.expose('kind', { type: ProblemKind }),
    value: t.exposeString('value'),
  }),
});

const ReportType = builder.objectRef<FileReading & StandReport>('StandImportReport').implement({
  interfaces: [FileReadingType],
  fields: (t) => ({
    added: t.exposeInt('added'),
    updated: t.exposeInt('updated'),
    unchanged: t.exposeInt('unchanged'),
    managers: t.exposeInt('managers'),
    newParts: t.exposeStringList('newParts'),
    changes: t.expose('changes', { type: [ChangeType] }),
    problems: t.expose('problems', { type: [ProblemType] }),
    problemCount: t.exposeInt('problemCount'),
  }),
});

const StandInput = builder.inputType('StandInput', {
  fields: (t) => ({
    name: t.string(),
    expoId: t.int(),
    categoryId: t.int({ required: false }),
    tierId: t.int({ required: false }),
    booth: t.string({ required: false }),
    passQuota: t.int({ required: false }),
    passTypeId: t.int({ required: false }),
    talkIds: t.intList({ required: false }),
    managerEmail: t.string({ required: false, description: 'Added to any that it has.' }),
  }),
});

export const queries: Queries = (t) => ({
  expoSetup: editionField(t, {
    type: SetupType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => viewSetup(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => {
  const part = t.arg({ type: Part });
  return {
    saveExpoPart: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'saveExpoPart',
      args: { part, id: t.arg.int({ required: false }), name: t.arg.string() },
      resolve: (args, { hub }) => savePart(hub, args),
    }),
    orderExpoParts: editionField(t, {
      role: 'organise',
      audit: 'orderExpoParts',
      args: { part, ids: t.arg.intList() },
      resolve: (args, { hub }) => orderParts(hub, args),
    }),
    removeExpoPart: editionField(t, {
      role: 'organise',
      audit: 'removeExpoPart',
      args: { part, id: t.arg.int() },
      resolve: (args, { hub }) => removePart(hub, args),
    }),
    saveStand: editionField(t, {
      type: 'Int',
      description: 'What is left out of the input is emptied.',
      role: 'organise',
      audit: 'saveStand',
      subject: nameOf('stands', 'name', 'standId'),
      args: {
        standId: t.arg.int({ required: false }),
        input: t.arg({ type: StandInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (args, { hub, viewer }) => saveStand(hub, viewer, args),
    }),
    deleteStand: editionField(t, {
      description: 'With its leads, benefits, votes and documents.',
      role: 'organise',
      audit: 'deleteStand',
      subject: nameOf('stands', 'name', 'standId'),
      args: { standId: t.arg.int() },
      resolve: (args, { hub }) => deleteStand(hub, args),
    }),
    importStands: editionField(t, {
      type: ReportType,
      description: 'Imports a file that was posted to /v1/editions/ID/stand-lists.',
      role: 'organise',
      audit: 'importStands',
      args: IMPORT_ARGS,
      resolve: (args, { hub, viewer }) => importStands(hub, viewer, args),
    }),
  };
};
