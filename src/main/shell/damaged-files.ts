import { dialog } from 'electron';
import { Refusal } from '#shared/refusal.ts';
import { setAside } from '#sqlite/set-aside.ts';
import { nativeTexts } from './native-texts.ts';

/** The settings and the hub's database. A station repairs its own. */
const MOST_FILES = 2;

function damagedFile(error: unknown): string | undefined {
  const codes = ['error.database_damaged', 'error.settings_damaged'];
  return error instanceof Refusal && codes.includes(error.code)
    ? String(error.params.file)
    : undefined;
}

/** A file that stops the app from opening is renamed, never overwritten, and the user is told. */
export async function despiteDamage<T>(open: () => Promise<T>, left = MOST_FILES): Promise<T> {
  try {
    return await open();
  } catch (error) {
    const file = damagedFile(error);
    if (!file || left === 0) throw error;
    const t = nativeTexts();
    const what = file.endsWith('hub.db') ? 'hub' : 'settings';
    const message = t('backup.damaged.title', { file: setAside(file, 'damaged', Date.now()) });
    const detail = t(`backup.damaged.${what}`);
    console.error(`foyer: ${message} ${detail}`);
    // Not awaited: a kiosk has nobody to answer it.
    void dialog.showMessageBox({ type: 'warning', title: 'Foyer', message, detail });
    return despiteDamage(open, left - 1);
  }
}
