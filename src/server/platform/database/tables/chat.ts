import type { Generated } from 'kysely';
import type { ConversationKind } from '#shared/chat.ts';
import type { Flag } from './columns.ts';

export interface ChatTables {
  conversations: {
    id: Generated<number>;
    editionId: number;
    kind: ConversationKind;
    /** What makes it the only one of its sort: a pair of accounts, a meeting, the first room. */
    key: string | null;
    /** Empty for two people, and for the first room until it is renamed. */
    title: Generated<string>;
    closed: Generated<Flag>;
    lastSeq: Generated<number>;
    lastAt: Generated<number>;
    /** Moves with each message that is added or removed. */
    version: Generated<number>;
  };
  /** In a room, which is open to the whole edition, it only says how far someone has read. */
  conversationMembers: {
    conversationId: number;
    accountId: number;
    readSeq: Generated<number>;
    /** The message that began the last run of which they are told. */
    alertedSeq: Generated<number>;
  };
  chatMessages: {
    conversationId: number;
    seq: number;
    /** The conversation's, when this row last changed. */
    version: number;
    /** Null once its author's account is erased. */
    accountId: number | null;
    /** Chosen by the sender, so that sending it again adds nothing. */
    key: string;
    /** Null once it is removed. */
    body: string | null;
    sentAt: number;
  };
}
