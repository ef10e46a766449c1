// Where the window was last, kept with Electron's own files since nothing is lost without it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { z } from 'zod';

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) }),
  maximized: z.boolean(),
});
type Place = z.infer<typeof placeSchema>;

const file = (): string => join(app.getPath('userData'), 'window.json');

const overlaps = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Undefined, too, if it was on a screen that has since been unplugged. */
export function lastPlace(): Place | undefined {
  try {
    const place = placeSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
    const isSeen = screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, place.bounds));
    return isSeen ? place : undefined;
  } catch {
    return undefined;
  }
}

export function rememberPlace(window: BrowserWindow): void {
  window.on('close', () => {
    if (window.isKiosk()) return;
    const place: Place = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    try {
      writeFileSync(file(), JSON.stringify(place));
    } catch (error) {
      console.error(error);
    }
  });
}
