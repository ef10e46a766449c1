import { LIMITS } from '#shared/limits.ts';
import { createSightings } from '#shared/scanning/sightings.ts';
import { SECOND } from '#shared/time.ts';
import { openCamera, type CameraChoice, type CameraTrouble } from './camera-devices.ts';
import { reportCamera, type CameraState } from './camera-state.ts';
import { startDecoder } from './decoder.ts';

/** The rest between two frames, which leaves a slow computer time for the desk's own work. */
const REST_MS = 80;
const RETRY_AFTER = 2 * SECOND;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Shows a camera in `video` and reports each code that comes into view. A camera that is missing,
 * busy or broken is tried until it works; one that was refused is not asked for again. Returns the
 * way to stop.
 */
export function watchCamera(
  video: HTMLVideoElement,
  choice: CameraChoice,
  onCode: (code: string) => void,
): () => void {
  const isNew = createSightings(() => performance.now());
  let stopped = false;
  let release: (() => void) | undefined;

  function report(state: CameraState): void {
    if (!stopped) reportCamera(state);
  }

  async function readFrames(stream: MediaStream): Promise<CameraTrouble> {
    const decoder = startDecoder();
    release = () => {
      decoder.close();
      for (const track of stream.getTracks()) track.stop();
    };
    try {
      if (stopped) return 'missing';
      video.srcObject = stream;
      // People aim better at a mirror, unless the camera looks away from them.
      const facing = stream.getVideoTracks()[0]?.getSettings().facingMode;
      video.toggleAttribute('data-mirrored', facing !== 'environment');
      for (; stream.active; await pause(REST_MS)) {
        // A video can have no frame to give even when its state says that it has.
        const frame = await createImageBitmap(video).catch(() => null);
        if (!frame) continue;
        const code = await decoder.decode(frame);
        report('on');
        if (isNew(code) && code && !stopped) onCode(code.slice(0, LIMITS.code));
      }
      return 'missing';
    } catch (error) {
      if (stopped || !stream.active) return 'missing';
      console.error(error);
      return 'failed';
    } finally {
      release();
    }
  }

  async function run(): Promise<void> {
    for (report('starting'); !stopped; await pause(RETRY_AFTER)) {
      const opened = await openCamera(choice);
      const trouble = typeof opened === 'string' ? opened : await readFrames(opened);
      report(trouble);
      if (trouble === 'denied' || trouble === 'insecure') return;
    }
  }

  void run();
  return () => {
    report('off');
    stopped = true;
    release?.();
  };
}
