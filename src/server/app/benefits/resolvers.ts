import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { claimBenefit, releaseBenefit } from './claim.ts';
import { deleteBenefit, saveBenefit } from './edit.ts';
import { claimedBenefits, listBenefits, stockOf, type Benefit, type StandStock } from './list.ts';
import { listClaims, redeemClaim, type Claim, type Redemption } from './redeem.ts';

const whenRedeemed = ({ redeemedAt }: { redeemedAt: number | null }): string | null =>
  redeemedAt === null ? null : toIso(redeemedAt);

const BenefitType = builder.objectRef<Benefit>('Benefit').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    standId: t.exposeInt('standId'),
    standName: t.exposeString('standName'),
    title: t.exposeString('title'),
    description: t.exposeString('description'),
    stock: t.exposeInt('stock'),
    left: t.int({ resolve: ({ stock, claimed }) => stock - (claimed ?? 0) }),
    redeemed: t.int({
      nullable: true,
      description: 'How many were collected. Null unless the viewer is on the stand’s team.',
      resolve: ({ isManager, redeemed }) => (isManager === null ? null : redeemed),
    }),
    isOpen: t.boolean({ resolve: ({ isOpen }) => isOpen === 1 }),
    isOwn: t.boolean({ resolve: ({ isManager }) => isManager !== null }),
    code: t.exposeString('code', { nullable: true, description: 'Of the viewer’s own claim.' }),
    redeemedAt: t.field({ type: 'Instant', nullable: true, resolve: whenRedeemed }),
  }),
});

const StockType = builder.objectRef<StandStock>('StandStock').implement({
  fields: (t) => ({
    canManage: t.exposeBoolean('canManage'),
    benefits: t.expose('benefits', { type: [BenefitType] }),
  }),
});

const ClaimType = builder.objectRef<Claim>('BenefitClaim').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    name: t.string({ resolve: (claim) => fullName(claim) }),
    claimedAt: t.field({ type: 'Instant', resolve: ({ claimedAt }) => toIso(claimedAt) }),
    redeemedAt: t.field({ type: 'Instant', nullable: true, resolve: whenRedeemed }),
  }),
});

const RedemptionType = builder.objectRef<Redemption>('Redemption').implement({
  fields: (t) => ({
    claim: t.expose('claim', { type: ClaimType }),
    isFirst: t.exposeBoolean('isFirst', { description: 'False if it had been redeemed before.' }),
  }),
});

const BenefitInput = builder.inputType('BenefitInput', {
  fields: (t) => ({
    benefitTitle: t.string(),
    benefitDescription: t.string({ defaultValue: '' }),
    benefitStock: t.int(),
    isOpen: t.boolean({ defaultValue: true }),
  }),
});

const BenefitList = pageType<Benefit>(BenefitType);
const ClaimList = pageType<Claim>(ClaimType);

export const queries: Queries = (t) => {
  const optional = t.arg.string({ required: false });
  return {
    benefits: editionField(t, {
      type: BenefitList,
      description: 'Those on offer, and those that the viewer has claimed. Newest first.',
      role: 'member',
      args: { standId: t.arg.int({ required: false }), after: optional },
      resolve: (input, { hub, viewer }) => listBenefits(hub, viewer, input),
    }),
    claimedBenefits: editionField(t, {
      type: [BenefitType],
      role: 'member',
      resolve: (input, { hub, viewer }) => claimedBenefits(hub, viewer, input.editionId),
    }),
    standStock: editionField(t, {
      type: StockType,
      role: 'member',
      args: { standId: t.arg.int() },
      resolve: (input, { hub, viewer }) => stockOf(hub, viewer, input),
    }),
    benefitClaims: editionField(t, {
      type: ClaimList,
      role: 'member',
      args: { standId: t.arg.int(), query: optional, after: optional },
      resolve: (input, { hub, viewer }) => listClaims(hub, viewer, input),
    }),
  };
};

export const mutations: Mutations = (t) => {
  const named = { id: t.arg.int() };
  const atStand = { ...named, standId: t.arg.int(), id: t.arg.int({ required: false }) };
  return {
    claimBenefit: editionField(t, {
      type: BenefitType,
      role: 'member',
      args: named,
      resolve: (input, { hub, viewer }) => claimBenefit(hub, viewer, input),
    }),
    releaseBenefit: editionField(t, {
      type: BenefitType,
      role: 'member',
      args: named,
      resolve: (input, { hub, viewer }) => releaseBenefit(hub, viewer, input),
    }),
    saveBenefit: editionField(t, {
      type: 'Int',
      description: 'With no id it adds one. For the stand’s managers.',
      role: 'member',
      args: {
        ...atStand,
        input: t.arg({ type: BenefitInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (input, { hub, viewer }) => saveBenefit(hub, viewer, input),
    }),
    deleteBenefit: editionField(t, {
      role: 'member',
      args: { ...atStand, ...named },
      resolve: (input, { hub, viewer }) => deleteBenefit(hub, viewer, input),
    }),
    redeemClaim: editionField(t, {
      type: RedemptionType,
      description: 'Takes the claim’s id, or else the readings of a scan of its code.',
      role: 'member',
      args: { ...atStand, readings: t.arg.stringList({ required: false }) },
      resolve: (input, { hub, viewer }) => redeemClaim(hub, viewer, input),
    }),
  };
};
