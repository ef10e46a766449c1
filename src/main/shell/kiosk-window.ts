import { app, powerSaveBlocker, type BrowserWindow, type Input } from 'electron';
import { SECOND } from '#shared/time.ts';

/** Counted in checks and not in time, so that a computer that has slept is not taken for hung. */
const CHECKS_UNTIL_HUNG = 10;
/** A page that has thrown its whole content away is as useless as one that hangs. */
const SIGN_OF_LIFE = "document.getElementById('root').childElementCount > 0";

/** Scanners send Ctrl with other letters for control characters, and Ctrl+Alt is AltGr. */
const isShortcut = ({ key, code, meta, control, alt }: Input): boolean =>
  meta ||
  /^(F\d+|Browser\w+|ContextMenu)$/.test(key) ||
  (control && !alt && /^Key[CVX]$/.test(code));

/**
 * Holds the window for as long as `isKiosk` says so: full screen, awake, deaf to shortcuts, not to be
 * closed, and loaded again if its page hangs.
 */
export function holdWhileKiosk(
  window: BrowserWindow,
  isKiosk: () => boolean,
  setMenu: (kiosk: boolean) => void,
): void {
  const { webContents } = window;
  /** The power save blocker, while the window is held. */
  let blocker: number | undefined;
  let quitting = false;
  let unanswered = 0;
  const isHeld = (): boolean => blocker !== undefined && !quitting;

  function follow(): void {
    if (quitting || window.isDestroyed()) return;
    const kiosk = isKiosk();
    if (kiosk === isHeld()) return;
    if (blocker !== undefined) powerSaveBlocker.stop(blocker);
    blocker = kiosk ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
    setMenu(kiosk);
    window.setKiosk(kiosk);
    if (kiosk) webContents.closeDevTools();
  }

  function checkPage(): void {
    unanswered += 1;
    if (unanswered > CHECKS_UNTIL_HUNG) {
      unanswered = 0;
      // The window loads a page again whenever its process has gone.
      webContents.forcefullyCrashRenderer();
      return;
    }
    webContents.executeJavaScript(SIGN_OF_LIFE).then(
      (alive) => alive && (unanswered = 0),
      () => null,
    );
  }

  const timer = setInterval(() => {
    follow();
    if (!isHeld() || webContents.isLoading() || webContents.isCrashed()) unanswered = 0;
    else checkPage();
  }, SECOND);
  window.on('closed', () => clearInterval(timer));

  // The staff screen, a signal and the system's shutdown all come this way; a close button does not.
  app.on('before-quit', () => (quitting = true));
  window.on('close', (event) => isHeld() && event.preventDefault());
  window.on('minimize', () => isHeld() && window.restore());
  window.on('leave-full-screen', () => setImmediate(() => isHeld() && window.setKiosk(true)));
  webContents.on('devtools-opened', () => isHeld() && webContents.closeDevTools());
  webContents.on('before-input-event', (event, input) => {
    if (isHeld() && isShortcut(input)) event.preventDefault();
  });
  webContents.on('did-start-loading', follow);

  follow();
}
