const loading = new Map<string, Promise<void>>();

/** Once for each address. A script that is blocked or out of reach is done without. */
export function loadScript(src: string): Promise<void> {
  const known = loading.get(src);
  if (known) return known;
  const loaded = new Promise<void>((resolve) => {
    const done = (): void => resolve();
    const script = { src, async: true, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement('script'), script));
  });
  loading.set(src, loaded);
  return loaded;
}
