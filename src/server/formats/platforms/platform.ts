import type { Sold } from '#server/formats/guest-list/feed.ts';
import type { Remote } from './remote.ts';

export interface Platform {
  /** From the event's address in the API, or its page. It refuses any other. */
  reach(url: URL, token: string): Remote;
  /** Hands over every ticket or, given a cursor, those that have changed. Returns the next cursor, if it has any. */
  read(remote: Remote, since: string | null, take: (sold: Sold) => void): Promise<string | null>;
}
