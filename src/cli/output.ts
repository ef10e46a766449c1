import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeWhole, type Content } from '#server/platform/write-whole.ts';
import { Refusal } from '#shared/refusal.ts';
import { locationOf, type HubOptions } from './hub-options.ts';

/** Paths within a data folder. */
const OURS =
  /^((hub|station|print-server-\d+)\.db[^/]*|(settings|kiosk)\.json[^/]*|print-server\.token|(electron|logs)\/.*|backups\/(replaced-)?\d{8}T\d{6}Z\.foyer-backup)$/i;

function real(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync(path);
  return join(real(dirname(path)), relative(dirname(path), path));
}

/** Refuses a file of Foyer's own, in this data folder or any other, by whatever link it is reached. */
export function requireNotOurs(file: string, options: HubOptions): void {
  const target = real(resolve(file));
  const given = real(locationOf(options).dataFolder);
  for (let folder = dirname(target), below = target; folder !== below; folder = dirname(below)) {
    below = folder;
    const holdsData = ['hub.db', 'station.db'].some((name) => existsSync(join(folder, name)));
    if ((holdsData || folder === given) && OURS.test(relative(folder, target).replaceAll(sep, '/')))
      throw new Refusal('error.own_file', { file });
  }
}

/** Writes to `out` or, given none or `-`, to standard output. */
export async function deliver(
  content: Content,
  options: HubOptions & { out?: string },
): Promise<void> {
  const { out = '-' } = options;
  if (out === '-') {
    // `foyer export attendees | head` is no failure.
    return pipeline(content, process.stdout, { end: false }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EPIPE') throw error;
      },
    );
  }
  requireNotOurs(out, options);
  await writeWhole(out, content);
}
