import { startWorkLoop } from '#main/work-loop.ts';
import type { SerialState } from '#shared/scanning/serial.ts';
import type { ScannerSettings } from '#shared/scanning/settings.ts';
import { SECOND } from '#shared/time.ts';
import type { Frame } from './framing.ts';
import { openSerialLink, type SerialLink } from './serial-link.ts';

type Port = ScannerSettings['serial'];

export interface SerialScanner {
  /** Moves to this port, or with an empty path to none. */
  use(port: Port): void;
  state(): SerialState;
  stop(): Promise<void>;
}

/** Keeps a serial scanner connected: whatever is wrong with its port, it is tried every second. */
export function startSerialScanner(listener: {
  onFrame(frame: Frame): void;
  onStateChange(): void;
}): SerialScanner {
  let wanted: Port | undefined;
  let open: { port: Port; link: SerialLink } | undefined;
  let state: SerialState = 'off';

  function report(next: SerialState): void {
    if (next === state) return;
    state = next;
    listener.onStateChange();
  }

  async function disconnect(): Promise<void> {
    await open?.link.close();
    open = undefined;
  }

  async function connect(port: Port): Promise<void> {
    const link = await openSerialLink(port, { onFrame: listener.onFrame, onLost: loop.wake });
    if (typeof link !== 'string') open = { port, link };
    if (port === wanted) report(typeof link === 'string' ? link : 'connected');
  }

  const loop = startWorkLoop(async () => {
    if (open && (open.port !== wanted || !(await open.link.isAlive()))) {
      const wasLost = open.port === wanted;
      await disconnect();
      if (wasLost) {
        report('missing');
        // Not at once, or a port that opens and fails straight away would be tried without rest.
        return SECOND;
      }
    }
    if (wanted && !open) await connect(wanted);
    return SECOND;
  });

  return {
    use(port) {
      if (port.path === wanted?.path && port.baudRate === wanted.baudRate) return;
      wanted = port.path === '' ? undefined : port;
      report(wanted ? 'connecting' : 'off');
      loop.wake();
    },
    state: () => state,
    async stop() {
      await loop.stop();
      await disconnect();
    },
  };
}
