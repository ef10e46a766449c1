import { EnvelopArmorPlugin } from '@escape.tech/graphql-armor';
import { GraphQLError, type GraphQLSchema } from 'graphql';
import { createYoga, type YogaServerInstance } from 'graphql-yoga';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { DEFAULT_LOCALE, explain } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import type { RequestContext } from './builder.ts';
import { persistedQueries } from './persisted-queries.ts';
import { logError } from '#server/platform/log.ts';

/** What HTTP and the websocket both know of a caller. */
export interface Caller {
  token: string | undefined;
  address: string;
  requestId?: string;
}

export interface Api {
  hub: Hub;
  schema: GraphQLSchema;
  /** Counts a request against that client's rate. */
  identify(token: string | undefined, address: string): Promise<Viewer>;
}

export type Yoga = YogaServerInstance<Caller, RequestContext>;

const english = createTranslator(DEFAULT_LOCALE).t;

/** A refusal as the API sends it: the code for programs, with its values and an English text. */
export const refusalBody = (
  refusal: Refusal,
): { message: string; extensions: Record<string, unknown> } => ({
  message: refusal.code,
  extensions: { code: refusal.code, params: refusal.params, text: explain(english, refusal) },
});

export function toClientError(error: unknown): GraphQLError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (cause instanceof GraphQLError && error instanceof GraphQLError) return error;
  if (!(cause instanceof Refusal)) logError(cause);
  const refusal = cause instanceof Refusal ? cause : new Refusal('error.unexpected');
  const { message, extensions } = refusalBody(refusal);
  const path = error instanceof GraphQLError ? error.path : undefined;
  return new GraphQLError(message, { path, extensions });
}

export function createApiYoga({ hub, schema, identify }: Api): Yoga {
  return createYoga<Caller, RequestContext>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: async ({ token, address, requestId }) => ({
      hub,
      address,
      requestId,
      writes: 0,
      viewer: await identify(token, address),
    }),
    maskedErrors: { maskError: toClientError },
    plugins: [
      persistedQueries(),
      EnvelopArmorPlugin({
        maxDepth: { n: 10 },
        maxAliases: { n: 15 },
        maxTokens: { n: 2000 },
        costLimit: { maxCost: 5000 },
        // The schema is public, so hints about it help and give nothing away.
        blockFieldSuggestion: { enabled: false },
      }),
    ],
    logging: false,
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
  });
}
