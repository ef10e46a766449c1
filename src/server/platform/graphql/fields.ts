import type {
  FieldNullability,
  GenericFieldRef,
  InputFieldMap,
  InputShapeFromFields,
  MaybePromise,
  MutationFieldsShape,
  QueryFieldsShape,
  ShapeFromTypeParam,
  SubscriptionFieldsShape,
  TypeParam,
} from '@pothos/core';
import type { AccountViewer, Gate } from '#server/platform/viewer.ts';
import type { builder, RequestContext, WriteOptions } from './builder.ts';

type Types = typeof builder.$inferSchemaTypes;

export type Queries = QueryFieldsShape<Types>;
export type Mutations = MutationFieldsShape<Types>;
export type Subscriptions = SubscriptionFieldsShape<Types>;

/** What a file of resolvers exports. */
export interface Resolvers {
  queries?: Queries;
  mutations?: Mutations;
  subscriptions?: Subscriptions;
}

type Given<Args extends InputFieldMap> = InputShapeFromFields<Args> & { editionId: number };
type Context = RequestContext & { viewer: AccountViewer };
type Answer<Type extends TypeParam<Types>, Nullable extends FieldNullability<Type>> = MaybePromise<
  [Type] extends [never] ? void : ShapeFromTypeParam<Types, Type, Nullable>
>;

interface Declared<Args, Type, Nullable> extends Gate {
  /** Left out, it answers `true`. */
  type?: Type;
  nullable?: Nullable;
  description?: string;
  /** Besides `editionId`. */
  args?: Args;
}

/** The `t` of any root type. Comparing Pothos's own builders overwhelms the type checker. */
interface Fields {
  arg: { int(): unknown };
  field(options: never): object;
}

const declare = (
  t: Fields,
  options: Declared<object, unknown, unknown>,
  functions: object,
): GenericFieldRef =>
  t.field({
    type: 'Boolean',
    ...options,
    ...functions,
    authScopes: { accountOrKey: true },
    args: { editionId: t.arg.int(), ...options.args },
  } as never) as GenericFieldRef;

/**
 * A query or a mutation in one edition. Before it is resolved, the caller's role and the feature's
 * switch have been checked. A mutation for staff must say what the audit log calls it.
 */
export function editionField<
  Args extends InputFieldMap = Record<never, never>,
  Type extends TypeParam<Types> = never,
  Nullable extends FieldNullability<Type> = false,
>(
  t: Fields,
  options: Declared<Args, Type, Nullable> &
    WriteOptions<NoInfer<Given<Args>>> & {
      resolve(args: NoInfer<Given<Args>>, context: Context): NoInfer<Answer<Type, Nullable>>;
    },
): GenericFieldRef {
  return declare(t, options, {
    async resolve(_root: unknown, args: Given<Args>, context: Context) {
      const answer = await Promise.resolve(options.resolve(args, context));
      return options.type ? answer : true;
    },
  });
}

/** As `editionField`, for a subscription. */
export function editionFeed<
  Event,
  Args extends InputFieldMap = Record<never, never>,
  Type extends TypeParam<Types> = never,
  Nullable extends FieldNullability<Type> = false,
>(
  t: Fields,
  options: Declared<Args, Type, Nullable> & {
    subscribe(args: NoInfer<Given<Args>>, context: Context): MaybePromise<AsyncIterable<Event>>;
    resolve?(event: Event): NoInfer<Answer<Type, Nullable>>;
  },
): GenericFieldRef {
  return declare(t, options, {
    subscribe: (_root: unknown, args: Given<Args>, context: Context) =>
      options.subscribe(args, context),
    resolve: options.resolve ?? (() => true),
  });
}
