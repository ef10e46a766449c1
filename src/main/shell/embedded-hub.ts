import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, utilityProcess, type UtilityProcess } from 'electron';
import type {
  HubCommand,
  HubContents,
  HubControl,
  HubReply,
  HubRequest,
} from '#shared/hub-control.ts';
import { fromOutcome, type Outcome } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';

const RESTART_DELAY = SECOND;
const STOP_TIMEOUT = 3 * SECOND;
const GONE: Outcome<never> = { ok: false, code: 'error.hub_unreachable', params: {} };

type Send = <Command extends HubCommand>(
  command: Command,
  input: Parameters<HubControl[Command]>[0],
) => Promise<Awaited<ReturnType<HubControl[Command]>>>;

export interface EmbeddedHub {
  /** What it held when it was started. */
  contents: HubContents;
  /** host:port */
  address(): string;
  send: Send;
  stop(): Promise<void>;
}

/** Runs the hub in a process of its own, and starts it again if it dies. The desk works meanwhile. */
export async function startEmbeddedHub(
  options: Parameters<HubControl['start']>[0],
  onListening: (port: number) => void,
): Promise<EmbeddedHub> {
  const life = { stopped: false };
  let { port } = options;
  let current = fork();

  async function start(): Promise<HubContents> {
    const started = await current.send('start', { ...options, port }).catch((error: unknown) => {
      current.child.kill();
      throw error;
    });
    ({ port } = started);
    onListening(port);
    return started.contents;
  }

  async function keepAlive(): Promise<void> {
    for (;;) {
      await current.exited;
      await sleep(RESTART_DELAY);
      if (life.stopped) return;
      current = fork();
      await start().catch(console.error);
    }
  }

  const contents = await start();
  void keepAlive();
  return {
    contents,
    address: () => `127.0.0.1:${port}`,
    send: (command, input) => current.send(command, input),
    async stop() {
      life.stopped = true;
      await Promise.race([current.send('stop', null).catch(() => null), sleep(STOP_TIMEOUT)]);
      current.child.kill();
    },
  };
}

function fork(): { child: UtilityProcess; send: Send; exited: Promise<unknown> } {
  const child = utilityProcess.fork(join(app.getAppPath(), 'out/main/embedded-hub.js'), [], {
    serviceName: 'Foyer hub',
  });
  const exited = new Promise<Outcome<never>>((resolve) => child.once('exit', () => resolve(GONE)));
  const waiting = new Map<number, (outcome: Outcome<unknown>) => void>();
  let lastId = 0;
  child.on('message', ({ id, outcome }: HubReply) => {
    waiting.get(id)?.(outcome);
    waiting.delete(id);
  });

  const send: Send = async (command, input) => {
    const id = (lastId += 1);
    const answered = new Promise<Outcome<unknown>>((resolve) => waiting.set(id, resolve));
    child.postMessage({ id, command, input } satisfies HubRequest);
    // The other end is our own code, built from the same contract.
    return fromOutcome(await Promise.race([answered, exited])) as never;
  };
  return { child, send, exited };
}
