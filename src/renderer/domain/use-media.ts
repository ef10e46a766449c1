import { useEffect, useState } from 'react';

type MediaTrouble = 'denied' | 'missing' | 'busy' | 'insecure';

export interface Media {
  stream?: MediaStream;
  trouble?: MediaTrouble;
}

function troubleOf({ name }: Error): MediaTrouble {
  if (!isSecureContext) return 'insecure';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotFoundError' ? 'missing' : 'busy';
}

/** The front camera or the microphone, open for as long as the component is on the screen. A new `attempt` asks again. */
export function useMedia(device: 'camera' | 'microphone' | null, attempt = 0): Media {
  const [media, setMedia] = useState<Media>({});
  useEffect(() => {
    if (!device) return undefined;
    let wanted = true;
    async function open(): Promise<MediaStream> {
      const stream = await navigator.mediaDevices.getUserMedia(
        device === 'camera' ? { video: { facingMode: 'user' } } : { audio: true },
      );
      if (wanted) setMedia({ stream });
      return stream;
    }
    const opened = open().catch((error: Error) => {
      if (wanted) setMedia({ trouble: troubleOf(error) });
    });
    return () => {
      wanted = false;
      setMedia({});
      void opened.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [device, attempt]);
  return media;
}
