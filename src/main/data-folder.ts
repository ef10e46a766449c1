import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the app and the command line keep their data when no folder is named. */
export function defaultDataFolder(): string {
  if (process.platform === 'win32') return join(process.env.APPDATA ?? homedir(), 'Foyer');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Foyer');
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'foyer');
}

/** The demo has a folder of its own, so that it never mixes with a real event. */
export const demoFolderIn = (dataFolder: string): string => join(dataFolder, 'demo');
