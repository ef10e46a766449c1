import { FileReadingType, importArgs } from '#server/core/imports/types.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import type { FileReading } from '#shared/imports.ts';
import { STAND_COLUMNS, STAND_PROBLEMS, type StandProblem } from '#shared/expo-import.ts';
import { EXPO_PARTS } from '#shared/expo.ts';
import { viewSetup, type ExpoSetup, type StandTerms } from './back-office.ts';
import { importStands, type StandChange, type StandReport } from './import.ts';
import { namedType } from './named-type.ts';
import { orderParts, removePart, savePart } from './parts.ts';
import { deleteStand, saveStand } from './stands.ts';
import { TeammateType } from './team-resolvers.ts';

const authScopes = { account: true };

const Part = builder.enumType('ExpoPart', { values: EXPO_PARTS });
const Column = builder.enumType('StandColumn', { values: STAND_COLUMNS });
const ProblemKind = builder.enumType('StandProblemKind', { values: STAND_PROBLEMS });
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

builder.queryField('expoSetup', (t) =>
  t.field({
    type: SetupType,
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => viewSetup(hub, viewer, editionId),
  }),
);

builder.mutationFields((t) => {
  const editionId = t.arg.int();
  const part = t.arg({ type: Part });
  return {
    saveExpoPart: t.int({
      authScopes,
      args: { editionId, part, id: t.arg.int({ required: false }), name: t.arg.string() },
      resolve: (_root, args, { hub, viewer }) => savePart(hub, viewer, args),
    }),
    orderExpoParts: t.boolean({
      authScopes,
      args: { editionId, part, ids: t.arg.intList() },
      resolve: (_root, args, { hub, viewer }) => orderParts(hub, viewer, args).then(() => true),
    }),
    removeExpoPart: t.boolean({
      authScopes,
      args: { editionId, part, id: t.arg.int() },
      resolve: (_root, args, { hub, viewer }) => removePart(hub, viewer, args).then(() => true),
    }),
    saveStand: t.int({
      description: 'What is left out of the input is emptied.',
      authScopes,
      args: {
        editionId,
        standId: t.arg.int({ required: false }),
        input: t.arg({ type: StandInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, args, { hub, viewer }) => saveStand(hub, viewer, args),
    }),
    deleteStand: t.boolean({
      description: 'With its leads, benefits, votes and documents.',
      authScopes,
      args: { editionId, standId: t.arg.int() },
      resolve: (_root, args, { hub, viewer }) => deleteStand(hub, viewer, args).then(() => true),
    }),
    importStands: t.field({
      type: ReportType,
      description: 'Imports a file that was posted to /v1/editions/ID/stand-lists.',
      authScopes,
      args: { editionId, ...importArgs(t.arg) },
      resolve: (_root, args, { hub, viewer }) => importStands(hub, viewer, args),
    }),
  };
});
