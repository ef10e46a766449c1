import type { ScannerSettings } from '#shared/scanning/settings.ts';

export type CameraChoice = Pick<ScannerSettings['camera'], 'deviceId' | 'label'>;
export type CameraTrouble = 'denied' | 'missing' | 'busy' | 'insecure' | 'failed';

const TROUBLES: Record<string, CameraTrouble> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** Empty until the page has been allowed a camera, since until then they have no names. */
export async function listCameras(): Promise<CameraChoice[]> {
  const devices = isSecureContext ? await navigator.mediaDevices.enumerateDevices() : [];
  return devices
    .filter(({ kind, label }) => kind === 'videoinput' && label !== '')
    .map(({ deviceId, label }) => ({ deviceId, label }));
}

export const findCamera = (
  cameras: CameraChoice[],
  choice: CameraChoice,
): CameraChoice | undefined =>
  cameras.find(({ deviceId }) => deviceId === choice.deviceId) ??
  cameras.find(({ label }) => label === choice.label);

/** No other camera stands in for a chosen one that is gone: it would be facing the wrong way. */
export async function openCamera(choice: CameraChoice): Promise<MediaStream | CameraTrouble> {
  if (!isSecureContext) return 'insecure';
  try {
    const video: MediaTrackConstraints = { width: { ideal: 1280 }, height: { ideal: 720 } };
    if (choice.deviceId === '' && choice.label === '') {
      video.facingMode = 'environment';
    } else {
      const cameras = await listCameras();
      const camera = findCamera(cameras, choice);
      if (!camera && cameras.length > 0) return 'missing';
      video.deviceId = camera ? { exact: camera.deviceId } : choice.deviceId;
    }
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (error) {
    const { name } = error as { name: string };
    return TROUBLES[name] ?? 'failed';
  }
}
