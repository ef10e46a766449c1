import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Gives Electron a virtual screen of its own on Linux, so that no test types on the real one. */
export default async function startDisplay(): Promise<() => void> {
  if (process.platform !== 'linux') return () => {};
  const args = ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  delete process.env.WAYLAND_DISPLAY;
  return () => void server.kill();
}
