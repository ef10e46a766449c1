import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { Refusal } from '#shared/refusal.ts';
import { readLaunchOptions } from './launch-options.ts';
import { desktopEntry, launchAgent } from './login-entries.ts';

const NAME = 'foyer-kiosk';

/** The flags that open this very kiosk again. Its printer and scanner are remembered anyway. */
function launchArguments(): string[] {
  const { data, kiosk, edition } = readLaunchOptions(process.argv.slice(1));
  return [
    app.commandLine.hasSwitch('no-sandbox') && '--no-sandbox',
    !app.getAppPath().startsWith(process.resourcesPath) && app.getAppPath(),
    `--data=${data}`,
    kiosk && '--kiosk',
    edition !== undefined && `--edition=${edition}`,
  ].filter((arg) => typeof arg === 'string');
}

/** Windows joins the arguments with spaces. No path there holds a quotation mark. */
const windowsItem = (): { args: string[] } => ({
  args: launchArguments().map((arg) => `"${arg}"`),
});

/** A login item on macOS cannot have arguments, so there it is a launch agent. */
function entry(): { file: string; content: string } {
  const command = [process.execPath, ...launchArguments()];
  return process.platform === 'darwin'
    ? {
        file: join(app.getPath('home'), 'Library/LaunchAgents', `${NAME}.plist`),
        content: launchAgent(NAME, command),
      }
    : {
        file: join(app.getPath('appData'), 'autostart', `${NAME}.desktop`),
        content: desktopEntry(command),
      };
}

export const startsAtLogin = (): boolean =>
  process.platform === 'win32'
    ? app.getLoginItemSettings(windowsItem()).openAtLogin
    : existsSync(entry().file);

export function setStartAtLogin(openAtLogin: boolean): void {
  if (process.platform === 'win32')
    return app.setLoginItemSettings({ ...windowsItem(), openAtLogin });
  const { file, content } = entry();
  try {
    if (!openAtLogin) return rmSync(file, { force: true });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch {
    throw new Refusal('error.cannot_start_at_login', { file });
  }
}
