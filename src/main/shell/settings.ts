import { join } from 'node:path';
import { safeStorage } from 'electron';
import Store from 'electron-store';
import { credentialSchema, type Credential } from '#main/station/hub-client.ts';
import { printSettingsSchema, withOnePrinter, type PrintSettings } from '#shared/print-settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { scannerSettingsSchema, type ScannerSettings } from '#shared/scanning/settings.ts';

/** settings.json, a stored format: add keys, and never change the meaning of one. */
interface Stored {
  printing?: unknown;
  scanning?: unknown;
  /** The embedded hub's last port, so that a browser's bookmark keeps working. */
  hubPort?: number;
  /** The demo was opened from the first-run screen, and not yet left. */
  inDemo?: boolean;
  credential?: { encrypted: boolean; value: string };
}

export interface Settings {
  store: Pick<Store<Pick<Stored, 'hubPort' | 'inDemo'>>, 'get' | 'set'>;
  /** The virtual printer that writes into the data folder. */
  virtualAddress: string;
  printing(): PrintSettings;
  savePrinting(settings: PrintSettings): void;
  scanning(): ScannerSettings;
  saveScanning(settings: ScannerSettings): void;
  /** Also fires when settings are imported. Returns the way to stop listening. */
  onScanningChange(listener: () => void): () => void;
  credential(): Credential | undefined;
  saveCredential(credential: Credential): void;
}

export function openSettings(dataFolder: string): Settings {
  const store = openStore(dataFolder);
  const virtualAddress = `file:${join(dataFolder, 'badges')}`;
  return {
    store,
    virtualAddress,
    printing: () =>
      printSettingsSchema.safeParse(store.get('printing')).data ??
      withOnePrinter({ address: virtualAddress }),
    savePrinting: (settings) => store.set('printing', settings),
    scanning: () =>
      scannerSettingsSchema.safeParse(store.get('scanning')).data ??
      scannerSettingsSchema.parse({}),
    saveScanning: (settings) => store.set('scanning', settings),
    onScanningChange: (listener) => store.onDidChange('scanning', listener),
    credential() {
      const stored = store.get('credential');
      if (!stored) return undefined;
      try {
        const json = stored.encrypted
          ? safeStorage.decryptString(Buffer.from(stored.value, 'base64'))
          : stored.value;
        return credentialSchema.parse(JSON.parse(json));
      } catch {
        // The folder was copied from another computer, or the keyring is gone: pair again.
        return undefined;
      }
    },
    saveCredential(credential) {
      const json = JSON.stringify(credential);
      // With no keyring, the file's own permissions are all there is.
      const encrypted = safeStorage.isEncryptionAvailable();
      store.set('credential', {
        encrypted,
        value: encrypted ? safeStorage.encryptString(json).toString('base64') : json,
      });
    },
  };
}

function openStore(dataFolder: string): Store<Stored> {
  try {
    return new Store<Stored>({ cwd: dataFolder, name: 'settings', configFileMode: 0o600 });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Refusal('error.settings_damaged', { file: join(dataFolder, 'settings.json') });
  }
}
