import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import { z } from 'zod';
import type { Operator } from '#shared/admission/undo.ts';
import * as api from '#shared/generated/graphql.ts';
import type { Operation } from '#shared/operations.ts';
import { isRefusalCode, Refusal } from '#shared/refusal.ts';
import { ROLES } from '#shared/roles.ts';
import {
  rosterTicketSchema,
  STATION_KINDS,
  stationSetupSchema,
  type RosterTicket,
  type StationSetup,
} from '#shared/roster.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { SECOND } from '#shared/time.ts';

const PATIENCE = 15 * SECOND;

export const credentialSchema = z.object({
  stationId: z.string(),
  editionId: z.number(),
  kind: z.enum(STATION_KINDS),
  token: z.string(),
});
export type Credential = z.infer<typeof credentialSchema>;

const rosterPageSchema = z.object({
  setup: stationSetupSchema.nullable(),
  setupDigest: z.string(),
  tickets: z.array(rosterTicketSchema),
  hasMore: z.boolean(),
});

/** Each call gives a checked answer or a refusal; silence and garbage are `error.hub_unreachable`. */
export interface HubClient {
  /** The set-up is the same object for as long as it does not change. */
  rosterChanges(
    after: number,
  ): Promise<{ setup: StationSetup; tickets: RosterTicket[]; hasMore: boolean }>;
  reserveScan(input: api.ReservationInput, timeoutMs: number): Promise<RosterTicket | null>;
  upload(operations: Operation[]): Promise<(string | null)[]>;
  /** Whom an account's access token belongs to. */
  operatorOf(accessToken: string): Promise<Operator>;
  /** Calls back on every change to the roster, and on every reconnection. */
  watch(onChange: () => void): void;
  /** Ends the watch and every call in flight. */
  close(): Promise<void>;
}

interface Channel {
  /** The hub's origin, asked for at every call, since a hub that restarts may move. */
  origin(): string;
  token?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

const replySchema = z.object({
  data: z.record(z.string(), z.unknown()).nullish(),
  errors: z.array(z.object({ message: z.string() })).optional(),
});

const printed = new WeakMap<object, string>();

/** `answer` describes the value of the operation's one field. */
async function call<Variables, Answer>(
  { origin, token, signal, timeoutMs = PATIENCE }: Channel,
  document: TypedDocumentNode<unknown, Variables>,
  variables: Variables,
  answer: z.ZodType<Answer>,
): Promise<Answer> {
  const query = printed.get(document) ?? print(document);
  printed.set(document, query);
  const timeout = AbortSignal.timeout(timeoutMs);
  const reply = await fetch(origin() + GRAPHQL_PATH, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  })
    .then(async (response) => replySchema.parse(await response.json()))
    .catch(() => undefined);
  const message = reply?.errors?.[0]?.message ?? '';
  if (isRefusalCode(message)) throw new Refusal(message);
  const checked = answer.safeParse(Object.values(reply?.data ?? {})[0]);
  if (!checked.success) throw new Refusal('error.hub_unreachable');
  return checked.data;
}

export const pair = (origin: string, code: string): Promise<Credential> =>
  call({ origin: () => origin }, api.PairStationDocument, { code }, credentialSchema);

export function createHubClient(origin: () => string, { token, editionId }: Credential): HubClient {
  const closing = new AbortController();
  const channel: Channel = { origin, token, signal: closing.signal };
  const socket = createClient({
    url: () => origin().replace(/^http/, 'ws') + GRAPHQL_PATH,
    connectionParams: { jwt: token },
    // A desk never gives up on its hub.
    retryAttempts: Infinity,
    shouldRetry: () => !closing.signal.aborted,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, SECOND).unref()),
  });

  /** Templates carry logos, so the hub sends the set-up only when it differs from this one. */
  let known: { setup: StationSetup; digest: string } | undefined;

  return {
    async rosterChanges(after) {
      const variables = { after, knownSetup: known?.digest };
      const page = await call(channel, api.RosterChangesDocument, variables, rosterPageSchema);
      if (page.setup) known = { setup: page.setup, digest: page.setupDigest };
      if (!known) throw new Refusal('error.hub_unreachable');
      return { setup: known.setup, tickets: page.tickets, hasMore: page.hasMore };
    },
    async reserveScan(input, timeoutMs) {
      const answer = z.object({ ticket: rosterTicketSchema.nullable() });
      return (await call({ ...channel, timeoutMs }, api.ReserveScanDocument, { input }, answer))
        .ticket;
    },
    upload: (operations) =>
      call(
        channel,
        api.UploadOperationsDocument,
        { operations },
        z.array(z.string().nullable()).length(operations.length),
      ),
    operatorOf: (accessToken) =>
      call({ ...channel, token: accessToken }, api.OperatorDocument, { editionId }, operatorSchema),
    watch(onChange) {
      socket.on('connected', onChange);
      // Should the subscription end for good, the station still asks every few seconds.
      const sink = { next: onChange, error: onChange, complete: onChange };
      socket.subscribe({ query: print(api.RosterChangedDocument), variables: { editionId } }, sink);
    },
    async close() {
      closing.abort();
      // Not awaited: a hub that hangs would never finish the handshake.
      Promise.resolve(socket.dispose()).catch(() => null);
    },
  };
}

const operatorSchema = z.object({ id: z.number(), roles: z.array(z.enum(ROLES)) });
