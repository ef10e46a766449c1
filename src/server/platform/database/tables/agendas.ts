import type { Generated } from 'kysely';
import type { Category } from '#shared/profile.ts';
import type { Flag } from './columns.ts';

interface OwnTalk {
  accountId: number;
  talkId: number;
}

export interface AgendasTables {
  savedTalks: OwnTalk;
  talkNotes: OwnTalk & { note: string };
  talkVotes: OwnTalk & { stars: number };
  /** Kept readable, since its owner is shown the link again. It opens nothing but their agenda. */
  calendarLinks: { token: string; accountId: number; editionId: number };
  /** What an account has been told, in its own language. */
  notices: {
    id: Generated<number>;
    accountId: number;
    editionId: number;
    category: Category;
    tag: string;
    title: string;
    body: string;
    path: string;
    createdAt: number;
    readAt: number | null;
    announcementId: number | null;
    /** Not for news, which is read in its feeds. */
    inInbox: Generated<Flag>;
  };
}
