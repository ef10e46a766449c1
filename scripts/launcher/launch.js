// The launcher has no dependencies and runs on Node 20: it is what gets everything else.
import { spawn } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { cacheFolder, findOnPath } from './places.js';
import { exclusively, say, SetupError, step } from './steps.js';

const NODE_MAJOR = 24;

/**
 * Runs `main` under a recent enough Node, starting the calling script again if need be.
 * @param {() => Promise<number>} main Resolves to the exit status.
 */
export async function launch(main) {
  try {
    const recent = Number.parseInt(process.versions.node, 10) >= NODE_MAJOR;
    process.exitCode = await (recent ? main() : runUnder(await fetchNode()));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

async function fetchNode() {
  const prefix = join(cacheFolder, `node-${NODE_MAJOR}`);
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return node;
  if (!findOnPath('micromamba')) {
    throw new SetupError(`install Node ${NODE_MAJOR} or later; this is ${process.version}`);
  }
  await exclusively(`${prefix}.lock`, () => {
    if (existsSync(complete)) return;
    say(`Node ${process.version} is too old; fetching Node ${NODE_MAJOR} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const wanted = `nodejs=${NODE_MAJOR}`;
    step('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', wanted]);
    writeFileSync(complete, '');
  });
  return node;
}

/**
 * @param {string} node
 * @returns {Promise<number>}
 */
function runUnder(node) {
  const child = spawn(node, process.argv.slice(1), {
    stdio: 'inherit',
    env: { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)),
    );
  });
}
