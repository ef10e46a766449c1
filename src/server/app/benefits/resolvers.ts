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
const authScopes = { account: true };

builder.queryFields((t) => {
  const editionId = t.arg.int();
  const optional = t.arg.string({ required: false });
  return {
    benefits: t.field({
      type: BenefitList,
      description: 'Those on offer, and those that the viewer has claimed. Newest first.',
      authScopes,
      args: { editionId, standId: t.arg.int({ required: false }), after: optional },
      resolve: (_root, input, { hub, viewer }) => listBenefits(hub, viewer, input),
    }),
    claimedBenefits: t.field({
      type: [BenefitType],
      authScopes,
      args: { editionId },
      resolve: (_root, input, { hub, viewer }) => claimedBenefits(hub, viewer, input.editionId),
    }),
    standStock: t.field({
      type: StockType,
      authScopes,
      args: { editionId, standId: t.arg.int() },
      resolve: (_root, input, { hub, viewer }) => stockOf(hub, viewer, input),
    }),
    benefitClaims: t.field({
      type: ClaimList,
      authScopes,
      args: { editionId, standId: t.arg.int(), query: optional, after: optional },
      resolve: (_root, input, { hub, viewer }) => listClaims(hub, viewer, input),
    }),
  };
});

builder.mutationFields((t) => {
  const named = { editionId: t.arg.int(), id: t.arg.int() };
  const atStand = { ...named, standId: t.arg.int(), id: t.arg.int({ required: false }) };
  return {
    claimBenefit: t.field({
      type: BenefitType,
      authScopes,
      args: named,
      resolve: (_root, input, { hub, viewer }) => claimBenefit(hub, viewer, input),
    }),
    releaseBenefit: t.field({
      type: BenefitType,
      authScopes,
      args: named,
      resolve: (_root, input, { hub, viewer }) => releaseBenefit(hub, viewer, input),
    }),
    saveBenefit: t.int({
      description: 'With no id it adds one. For the stand’s managers.',
      authScopes,
      args: {
        ...atStand,
        input: t.arg({ type: BenefitInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, input, { hub, viewer }) => saveBenefit(hub, viewer, input),
    }),
    deleteBenefit: t.boolean({
      authScopes,
      args: { ...atStand, ...named },
      resolve: (_root, input, { hub, viewer }) =>
        deleteBenefit(hub, viewer, input).then(() => true),
    }),
    redeemClaim: t.field({
      type: RedemptionType,
      description: 'Takes the claim’s id, or else the readings of a scan of its code.',
      authScopes,
      args: { ...atStand, readings: t.arg.stringList({ required: false }) },
      resolve: (_root, input, { hub, viewer }) => redeemClaim(hub, viewer, input),
    }),
  };
});
