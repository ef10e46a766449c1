import { nameOf, personOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { ownStands, viewOffice, type StandOffice } from './back-office.ts';
import { namedType } from './named-type.ts';
import { removeDocument, renameDocument, savePage, setLogo } from './page.ts';
import { namePass, withdrawPass, type Pass } from './passes.ts';
import { addToTeam, removeFromTeam, setManager, uninvite, type Teammate } from './team.ts';

const OwnStandType = namedType('OwnStand');

export const TeammateType = builder.objectRef<Teammate>('StandTeammate').implement({
  fields: (t) => ({
    accountId: t.exposeInt('accountId', { nullable: true }),
    invitationId: t.exposeInt('invitationId', { nullable: true, description: 'Until they join.' }),
    name: t.exposeString('name'),
    email: t.exposeString('email'),
    isManager: t.exposeBoolean('isManager'),
    expired: t.exposeBoolean('expired'),
  }),
});

const PassType = builder.objectRef<Pass>('StandPass').implement({
  fields: (t) => ({
    ticketId: t.exposeID('ticketId'),
    name: t.exposeString('name'),
    email: t.exposeString('email'),
    used: t.exposeBoolean('used'),
  }),
});

const OfficeType = builder.objectRef<StandOffice>('StandOffice').implement({
  fields: (t) => ({
    mayEdit: t.exposeBoolean('mayEdit'),
    passQuota: t.exposeInt('passQuota'),
    team: t.expose('team', { type: [TeammateType] }),
    passes: t.expose('passes', { type: [PassType] }),
  }),
});

const LinkInput = builder.inputType('StandLinkInput', {
  fields: (t) => ({ name: t.string(), url: t.string() }),
});

const PageInput = builder.inputType('StandPageInput', {
  fields: (t) => ({
    name: t.string(),
    summary: t.string(),
    description: t.string(),
    links: t.field({ type: [LinkInput] }),
  }),
});

const PassInput = builder.inputType('StandPassInput', {
  fields: (t) => ({
    firstName: t.string(),
    lastName: t.string(),
    email: t.string(),
    role: t.string({ defaultValue: '' }),
  }),
});

export const queries: Queries = (t) => ({
  myStands: editionField(t, {
    type: [OwnStandType],
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => ownStands(hub, viewer, editionId),
  }),
  standOffice: editionField(t, {
    type: OfficeType,
    role: 'member',
    description: "For the stand's team, and for organisers.",
    args: { standId: t.arg.int() },
    resolve: (ref, { hub, viewer }) => viewOffice(hub, viewer, ref),
  }),
});

export const mutations: Mutations = (t) => {
  const stand = { standId: t.arg.int() };
  return {
    saveStandPage: editionField(t, {
      role: 'member',
      audit: 'saveStandPage',
      subject: nameOf('stands', 'name', 'standId'),
      args: {
        ...stand,
        input: t.arg({ type: PageInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (args, { hub, viewer }) => savePage(hub, viewer, args),
    }),
    removeStandLogo: editionField(t, {
      role: 'member',
      audit: 'removeStandLogo',
      subject: nameOf('stands', 'name', 'standId'),
      args: stand,
      resolve: (args, { hub, viewer }) => setLogo(hub, viewer, args, null),
    }),
    renameStandDocument: editionField(t, {
      role: 'member',
      audit: 'renameStandDocument',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, id: t.arg.int(), title: t.arg.string() },
      resolve: (args, { hub, viewer }) => renameDocument(hub, viewer, args),
    }),
    removeStandDocument: editionField(t, {
      role: 'member',
      audit: 'removeStandDocument',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, id: t.arg.int() },
      resolve: (args, { hub, viewer }) => removeDocument(hub, viewer, args),
    }),
    addToStandTeam: editionField(t, {
      type: 'Boolean',
      description: 'True if they joined at once, false if they were invited.',
      role: 'member',
      audit: 'addToStandTeam',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, email: t.arg.string(), isManager: t.arg.boolean({ defaultValue: false }) },
      resolve: (args, { hub, viewer }) => addToTeam(hub, viewer, args),
    }),
    setStandManager: editionField(t, {
      role: 'member',
      audit: ({ isManager }) => (isManager ? 'makeStandManager' : 'unmakeStandManager'),
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, accountId: t.arg.int(), isManager: t.arg.boolean() },
      resolve: (args, { hub, viewer }) => setManager(hub, viewer, args),
    }),
    removeFromStandTeam: editionField(t, {
      role: 'member',
      audit: 'removeFromStandTeam',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, accountId: t.arg.int() },
      resolve: (args, { hub, viewer }) => removeFromTeam(hub, viewer, args),
    }),
    withdrawStandInvitation: editionField(t, {
      role: 'member',
      audit: 'withdrawStandInvitation',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, invitationId: t.arg.int() },
      resolve: (args, { hub, viewer }) => uninvite(hub, viewer, args),
    }),
    nameStandPass: editionField(t, {
      type: 'ID',
      description: "Makes a ticket, mails it, and returns the ticket's id.",
      role: 'member',
      audit: 'nameStandPass',
      subject: nameOf('stands', 'name', 'standId'),
      args: { ...stand, input: t.arg({ type: PassInput }) },
      resolve: (args, { hub, viewer }) => namePass(hub, viewer, args),
    }),
    withdrawStandPass: editionField(t, {
      role: 'member',
      audit: 'withdrawStandPass',
      subject: personOf('tickets', 'ticketId'),
      args: { ...stand, ticketId: t.arg.id() },
      resolve: (args, { hub, viewer }) => withdrawPass(hub, viewer, args),
    }),
  };
};
