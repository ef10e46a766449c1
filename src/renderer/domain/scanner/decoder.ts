export type DecoderAnswer = { text: string | null } | { failure: string };

export interface Decoder {
  /** One frame at a time. Rejects when the worker has failed or is closed. */
  decode(frame: ImageBitmap): Promise<string | null>;
  close(): void;
}

/** The decoding libraries are fetched only now, and run off the page's thread. */
export function startDecoder(): Decoder {
  const worker = new Worker(new URL('./decoder-worker.ts', import.meta.url), { type: 'module' });
  let waiting: PromiseWithResolvers<string | null> | undefined;
  let failure: Error | undefined;
  function fail(reason: string): void {
    failure = new Error(`The decoder stopped: ${reason}`);
    waiting?.reject(failure);
  }
  worker.addEventListener('error', ({ message }) => fail(message));
  worker.addEventListener('message', ({ data }: MessageEvent<DecoderAnswer>) =>
    'failure' in data ? fail(data.failure) : waiting?.resolve(data.text),
  );
  return {
    decode(frame) {
      if (failure) return Promise.reject(failure);
      waiting = Promise.withResolvers();
      worker.postMessage(frame, [frame]);
      return waiting.promise;
    },
    close() {
      worker.terminate();
      fail('closed');
    },
  };
}
