import { SECOND, type Clock } from '#shared/time.ts';

const GONE_AFTER = 3 * SECOND;
/** A hard code is read by only one of the passes that frames take in turn, and not every time. */
const GONE_AFTER_FRAMES = 15;

/**
 * A camera reads a ticket again in every frame. Given what each frame held, this answers whether
 * it is a code that has just come into view. Two codes in view are each new once.
 */
export function createSightings(clock: Clock): (code: string | null) => boolean {
  const inView = new Map<string, { at: number; frame: number }>();
  let frame = 0;
  return (code) => {
    frame += 1;
    const at = clock();
    for (const [known, seen] of inView) {
      if (at - seen.at > GONE_AFTER && frame - seen.frame > GONE_AFTER_FRAMES) inView.delete(known);
    }
    if (code === null) return false;
    const isNew = !inView.has(code);
    inView.set(code, { at, frame });
    return isNew;
  };
}
