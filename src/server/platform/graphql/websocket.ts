import type { WebsocketHandler } from '@fastify/websocket';
import type { ExecutionArgs, execute, subscribe } from 'graphql';
import { CloseCode } from 'graphql-ws';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { accessTopic, rolesIn, type AccountViewer, type Viewer } from '#server/platform/viewer.ts';
import { toClientError, type Api, type Yoga } from './yoga.ts';

/** Yoga's own executors for one operation, which bring its limits and its masking of errors. */
interface Executors {
  execute: typeof execute;
  subscribe: typeof subscribe;
}

const executorsOf = (args: ExecutionArgs): Executors => args.rootValue as Executors;

const tokenOf = (params: Record<string, unknown> | undefined): string | undefined =>
  typeof params?.jwt === 'string' ? params.jwt.replace(/^Bearer /, '') : undefined;

type RolesHeld = Map<string, AccountViewer['roles'][number]>;

/** The roles with which each socket has subscribed, some of them granted after it connected. */
const rolesOfSocket = new WeakMap<object, RolesHeld>();

function relyOn(socket: object, viewer: Viewer): RolesHeld {
  const reliedOn: RolesHeld = rolesOfSocket.get(socket) ?? new Map();
  rolesOfSocket.set(socket, reliedOn);
  for (const held of viewer.kind === 'account' ? viewer.roles : [])
    reliedOn.set(`${held.editionId} ${held.role}`, held);
  return reliedOn;
}

/** Resolves once the sign-in has ended or lost a role. A subscription checks only as it starts. */
async function lossOfAccess(
  reliedOn: RolesHeld,
  notices: AsyncIterator<unknown>,
  identifyAgain: () => Promise<Viewer>,
): Promise<void> {
  while (!(await notices.next()).done) {
    const now = await identifyAgain();
    const hasAll = [...reliedOn.values()].every(({ editionId, role }) =>
      rolesIn(now, editionId).includes(role),
    );
    if (now.kind !== 'account' || !hasAll) return;
  }
}

/** graphql-ws, with the token in the `jwt` connection parameter. */
export function createWebsocketHandler({ hub, identify }: Api, yoga: Yoga): WebsocketHandler {
  return makeHandler({
    async onConnect({ connectionParams, extra: { socket, request } }) {
      const viewer = await identify(tokenOf(connectionParams), request.ip);
      if (viewer.kind === 'account' && socket.readyState === socket.OPEN) {
        // Clients retry after this code, and come back with a fresh token.
        const close = (): void => socket.close(CloseCode.Forbidden, 'error.token_error');
        const expiry = setTimeout(close, viewer.expiresAt - hub.clock()).unref();
        const notices = hub.pubsub.subscribe(accessTopic(viewer.accountId))[Symbol.asyncIterator]();
        lossOfAccess(relyOn(socket, viewer), notices, () =>
          identify(tokenOf(connectionParams), request.ip),
        ).then(close, close);
        socket.once('close', () => {
          clearTimeout(expiry);
          void notices.return?.();
        });
      }
      return viewer.kind !== 'stranger';
    },

    async onSubscribe({ connectionParams, extra }, _id, params) {
      const caller = { token: tokenOf(connectionParams), address: extra.request.ip };
      const envelop = yoga.getEnveloped({ ...caller, params });
      try {
        const document = envelop.parse(params.query);
        const errors = envelop.validate(envelop.schema, document);
        if (errors.length > 0) return errors;
        const contextValue = await envelop.contextFactory();
        relyOn(extra.socket, contextValue.viewer);
        return {
          schema: envelop.schema,
          document,
          operationName: params.operationName,
          variableValues: params.variables,
          contextValue,
          rootValue: envelop satisfies Executors,
        };
      } catch (error) {
        return [toClientError(error)];
      }
    },

    execute: (args) => executorsOf(args).execute(args),
    subscribe: (args) => executorsOf(args).subscribe(args),
  });
}
