// What a device is told, by Web Push or over the websocket. The service worker bundles this file,
// so it imports nothing.

export const PUSH_LIMITS = {
  devices: 10,
  subscription: 4000,
  userAgent: 500,
  title: 120,
  body: 240,
} as const;

export interface PushMessage {
  /** The same by either road, so that a device shows it once. */
  id?: string | null;
  title: string;
  body: string;
  /** `/e/CONTAINER/EDITION`, which goes before the path in an address. */
  base: string;
  path: string;
  /** Opened in place of the path. */
  link?: string | null;
  image?: string | null;
  icon?: string | null;
  badge?: string | null;
}

export type Destination = Pick<PushMessage, 'base' | 'path' | 'link'>;

export interface ShownNotification {
  title: string;
  body: string;
  data: Destination;
  tag: string;
  timestamp: number;
  image?: string;
  icon?: string;
  badge?: string;
}

/** Markdown or HTML as one line of words. */
export const stripMarkup = (marked: string): string =>
  marked
    .replaceAll(/<\/?(?:p|br|div|li|h[1-6])\b[^<>]{0,500}>/gi, ' ')
    .replaceAll(/<\/?[a-z][a-z\d]*(?:\s[^<>]{0,500})?\/?>/gi, '')
    .replaceAll(/!\[[^[\]]{0,500}\]\([^()]{0,2000}\)/g, '')
    .replaceAll(/\[([^[\]]{1,500})\]\([^()]{0,2000}\)/g, '$1')
    .replaceAll(/^ {0,3}(?:#{1,6}|>|[-*+]) /gm, '')
    .replaceAll(/(?<!\w)(\*{1,3}|_{1,3}|`)(?=\S)([^*`\n]{0,500}?[^\s*`])\1(?!\w)/g, '$2')
    .replaceAll(/\s+/g, ' ')
    .trim();

export function clip(words: string, max: number): string {
  const characters = Array.from(words);
  return characters.length <= max ? words : `${characters.slice(0, max - 1).join('')}…`;
}

export const summaryOf = (marked: string): string => clip(stripMarkup(marked), PUSH_LIMITS.body);

export function toNotification(message: PushMessage, now: number): ShownNotification {
  const { id, title, body, base, path, link, image, icon, badge } = message;
  return {
    title,
    body: stripMarkup(body),
    data: { base, path, link },
    tag: id ?? `foyer-${now}`,
    timestamp: now,
    image: image ?? undefined,
    icon: icon ?? undefined,
    badge: badge ?? undefined,
  };
}
