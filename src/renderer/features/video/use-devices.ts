import { useEffect, useState } from 'react';
import { useMedia, type Media } from '#renderer/domain/use-media.ts';

interface Switch extends Media {
  on: boolean;
  toggle: () => void;
}

export type Devices = Record<'camera' | 'microphone' | 'screen', Switch>;

/** Off means closed, so that the camera's light goes out. One that was refused is asked for again. */
function useSwitch(device: 'camera' | 'microphone'): Switch {
  const [{ wanted, tries }, set] = useState({ wanted: true, tries: 0 });
  const media = useMedia(wanted ? device : null, tries);
  const on = wanted && !media.trouble;
  return { ...media, on, toggle: () => set({ wanted: !on, tries: tries + 1 }) };
}

function useScreen(): Switch {
  const [stream, setStream] = useState<MediaStream>();
  useEffect(() => {
    const [track] = stream?.getTracks() ?? [];
    // The browser has a button of its own to stop.
    track?.addEventListener('ended', () => setStream(undefined));
    return () => track?.stop();
  }, [stream]);
  function toggle(): void {
    if (stream) return setStream(undefined);
    // It fails when the user closes the picker, which needs no message.
    navigator.mediaDevices.getDisplayMedia().then(setStream, () => null);
  }
  return { stream, on: stream !== undefined, toggle };
}

export const useDevices = (): Devices => ({
  camera: useSwitch('camera'),
  microphone: useSwitch('microphone'),
  screen: useScreen(),
});
