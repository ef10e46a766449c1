import { namedType } from '#server/app/expo/named-type.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { countLeads, deleteLead, listLeads, saveLead, type LeadCounts } from './leads.ts';
import { scanLead } from './scan.ts';
import {
  shareWithStand,
  sharingWith,
  standsHolding,
  withdrawFromStand,
  type Sharing,
} from './sharing.ts';
import type { LeadRow } from './stored.ts';

const HolderType = namedType('StandWithMyDetails');

const LeadType = builder.objectRef<LeadRow>('Lead').implement({
  description: 'A visitor’s details as they were when the stand last got them.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.string({ resolve: (lead) => fullName(lead) }),
    company: t.exposeString('company'),
    role: t.exposeString('role'),
    email: t.exposeString('email', { nullable: true }),
    rating: t.exposeInt('rating', { nullable: true }),
    note: t.exposeString('note'),
    wasScanned: t.boolean({ resolve: ({ scannedAt }) => scannedAt !== null }),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
  }),
});

const CountsType = builder.objectRef<LeadCounts>('LeadCounts').implement({
  fields: (t) => ({
    total: t.exposeInt('total'),
    scanned: t.exposeInt('scanned'),
    shared: t.exposeInt('shared'),
    rated: t.exposeInt('rated'),
  }),
});

const SharingType = builder.objectRef<Sharing>('LeadSharing').implement({
  fields: (t) => ({
    standName: t.exposeString('standName'),
    isOwn: t.exposeBoolean('isOwn', { description: 'The viewer is on the stand’s team.' }),
    policyVersion: t.exposeString('policyVersion'),
    details: t.stringList({
      description: 'What would be sent, a line each.',
      resolve: ({ details }) =>
        [fullName(details), details.role, details.company, details.email ?? ''].filter(Boolean),
    }),
    sentAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ sentAt }) => (sentAt === null ? null : toIso(sentAt)),
    }),
    byScan: t.exposeBoolean('byScan'),
  }),
});

const ScanInput = builder.inputType('LeadScan', {
  fields: (t) => ({
    scanId: t.id({ description: 'Made by the device. A scan sent again adds no lead.' }),
    readings: t.stringList(),
    scannedAt: t.field({ type: 'Instant' }),
    leadRating: t.int({ required: false }),
    leadNote: t.string({ defaultValue: '' }),
  }),
});

const LeadList = pageType<LeadRow>(LeadType);

export const queries: Queries = (t) => {
  const args = { standId: t.arg.int() };
  const optional = t.arg.string({ required: false });
  return {
    standsWithMyDetails: editionField(t, {
      type: [HolderType],
      role: 'member',
      modules: [],
      resolve: ({ editionId }, { hub, viewer }) => standsHolding(hub, viewer, editionId),
    }),
    leadSharing: editionField(t, {
      type: SharingType,
      description: 'Whether a stand has the viewer’s details.',
      role: 'member',
      args,
      resolve: (input, { hub, viewer }) => sharingWith(hub, viewer, input),
    }),
    standLeads: editionField(t, {
      type: LeadList,
      description: 'Newest first. For the stand’s team alone.',
      role: 'member',
      args: { ...args, query: optional, after: optional },
      resolve: (input, { hub, viewer }) => listLeads(hub, viewer, input),
    }),
    leadCounts: editionField(t, {
      type: CountsType,
      role: 'member',
      args,
      resolve: (input, { hub, viewer }) => countLeads(hub, viewer, input),
    }),
  };
};

export const mutations: Mutations = (t) => {
  const args = { standId: t.arg.int() };
  return {
    shareWithStand: editionField(t, {
      description: 'Records the viewer’s consent under the policy version that they were shown.',
      role: 'member',
      args: { ...args, policyVersion: t.arg.string() },
      resolve: (input, { hub, viewer }) => shareWithStand(hub, viewer, input),
    }),
    withdrawFromStand: editionField(t, {
      role: 'member',
      modules: [],
      args,
      resolve: (input, { hub, viewer }) => withdrawFromStand(hub, viewer, input),
    }),
    scanLead: editionField(t, {
      type: LeadType,
      nullable: true,
      description: 'Null for a scan sent again after its lead was withdrawn or deleted.',
      role: 'member',
      args: { ...args, input: t.arg({ type: ScanInput }) },
      resolve: (input, { hub, viewer }) => scanLead(hub, viewer, input),
    }),
    saveLead: editionField(t, {
      type: LeadType,
      role: 'member',
      args: {
        ...args,
        id: t.arg.int(),
        leadRating: t.arg.int({ required: false }),
        leadNote: t.arg.string(),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (input, { hub, viewer }) => saveLead(hub, viewer, input),
    }),
    deleteLead: editionField(t, {
      role: 'member',
      args: { ...args, id: t.arg.int() },
      resolve: (input, { hub, viewer }) => deleteLead(hub, viewer, input),
    }),
  };
};
