import { demoFolderIn } from '#main/data-folder.ts';
import type { Station } from '#main/station/station.ts';
import type { Operator } from '#shared/admission/undo.ts';
import type { AppState } from '#shared/ipc/app-calls.ts';
import { Refusal } from '#shared/refusal.ts';
import type { LaunchOptions } from './launch-options.ts';
import { openWorkspace, type Workspace } from './workspace.ts';

/** The state of the running app: which data folder is open, and who is at the desk. */
export interface Desktop {
  workspace(): Workspace;
  state(): AppState;
  operator: Operator | undefined;
  /** These two refuse when there is none. */
  station: () => Station;
  staff: () => Operator;
  openDemo(): Promise<void>;
  leaveDemo(): Promise<void>;
  close(): Promise<void>;
}

function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal('error.access_denied');
  return value;
}

export async function openDesktop(options: LaunchOptions, onChange: () => void): Promise<Desktop> {
  const own = await openWorkspace(options, onChange);
  /** Opened from the first-run screen, in a folder of its own. */
  let demo: Workspace | undefined;

  const desktop: Desktop = {
    operator: undefined,
    workspace: () => demo ?? own,
    station: () => present(desktop.workspace().station()),
    staff: () => present(desktop.operator),
    state() {
      const { hub, station } = desktop.workspace();
      return {
        mode: station() ? (options.kiosk ? 'kiosk' : 'desk') : 'first-run',
        canLeaveDemo: demo !== undefined,
        hubAddress: hub.address(),
      };
    },
    async openDemo() {
      const data = demoFolderIn(options.data);
      demo ??= await openWorkspace(
        { ...options, data, demo: true, databaseUrl: undefined },
        onChange,
      );
      own.settings.store.set('inDemo', true);
    },
    async leaveDemo() {
      const leaving = demo;
      if (!leaving) throw new Refusal('error.access_denied');
      demo = undefined;
      desktop.operator = undefined;
      own.settings.store.set('inDemo', false);
      await leaving.close();
    },
    async close() {
      await Promise.all([demo?.close(), own.close()]);
    },
  };

  if (own.settings.store.get('inDemo') && !own.station()) await desktop.openDemo();
  return desktop;
}
