import type { Hub } from './hub.ts';

export interface Hit {
  title: string;
  detail: string;
  /** The page of the app that shows it. */
  path: string;
}

export interface Search {
  editionId: number;
  /** A member of the edition. */
  accountId: number;
  modules: string[];
  /** Folded, and at least one. */
  words: string[];
}

/** The best matches first, and only what that account may see. */
export type SearchSource = (hub: Hub, search: Search) => Promise<Hit[]>;
