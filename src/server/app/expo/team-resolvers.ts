import { builder } from '#server/platform/graphql/builder.ts';
import { ownStands, viewOffice, type StandOffice } from './back-office.ts';
import { namedType } from './named-type.ts';
import { removeDocument, renameDocument, savePage, setLogo } from './page.ts';
import { namePass, withdrawPass, type Pass } from './passes.ts';
import { addToTeam, removeFromTeam, setManager, uninvite, type Teammate } from './team.ts';

const authScopes = { account: true };
const done = (): boolean => true;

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

builder.queryFields((t) => ({
  myStands: t.field({
    type: [OwnStandType],
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => ownStands(hub, viewer, editionId),
  }),
  standOffice: t.field({
    type: OfficeType,
    authScopes,
    description: "For the stand's team, and for organisers.",
    args: { editionId: t.arg.int(), standId: t.arg.int() },
    resolve: (_root, ref, { hub, viewer }) => viewOffice(hub, viewer, ref),
  }),
}));

builder.mutationFields((t) => {
  const stand = { editionId: t.arg.int(), standId: t.arg.int() };
  return {
    saveStandPage: t.boolean({
      authScopes,
      args: {
        ...stand,
        input: t.arg({ type: PageInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, args, { hub, viewer }) => savePage(hub, viewer, args).then(done),
    }),
    removeStandLogo: t.boolean({
      authScopes,
      args: stand,
      resolve: (_root, args, { hub, viewer }) => setLogo(hub, viewer, args, null).then(done),
    }),
    renameStandDocument: t.boolean({
      authScopes,
      args: { ...stand, id: t.arg.int(), title: t.arg.string() },
      resolve: (_root, args, { hub, viewer }) => renameDocument(hub, viewer, args).then(done),
    }),
    removeStandDocument: t.boolean({
      authScopes,
      args: { ...stand, id: t.arg.int() },
      resolve: (_root, args, { hub, viewer }) => removeDocument(hub, viewer, args).then(done),
    }),
    addToStandTeam: t.boolean({
      description: 'True if they joined at once, false if they were invited.',
      authScopes,
      args: { ...stand, email: t.arg.string(), isManager: t.arg.boolean({ defaultValue: false }) },
      resolve: (_root, args, { hub, viewer }) => addToTeam(hub, viewer, args),
    }),
    setStandManager: t.boolean({
      authScopes,
      args: { ...stand, accountId: t.arg.int(), isManager: t.arg.boolean() },
      resolve: (_root, args, { hub, viewer }) => setManager(hub, viewer, args).then(done),
    }),
    removeFromStandTeam: t.boolean({
      authScopes,
      args: { ...stand, accountId: t.arg.int() },
      resolve: (_root, args, { hub, viewer }) => removeFromTeam(hub, viewer, args).then(done),
    }),
    withdrawStandInvitation: t.boolean({
      authScopes,
      args: { ...stand, invitationId: t.arg.int() },
      resolve: (_root, args, { hub, viewer }) => uninvite(hub, viewer, args).then(done),
    }),
    nameStandPass: t.id({
      description: "Makes a ticket, mails it, and returns the ticket's id.",
      authScopes,
      args: { ...stand, input: t.arg({ type: PassInput }) },
      resolve: (_root, args, { hub, viewer }) => namePass(hub, viewer, args),
    }),
    withdrawStandPass: t.boolean({
      authScopes,
      args: { ...stand, ticketId: t.arg.id() },
      resolve: (_root, args, { hub, viewer }) => withdrawPass(hub, viewer, args).then(done),
    }),
  };
});
