import { z } from 'zod';
import { recordId, requiredText, text } from './inputs.ts';
import { SECOND } from './time.ts';

export const CONVERSATION_KINDS = ['direct', 'room', 'group'] as const;
export type ConversationKind = (typeof CONVERSATION_KINDS)[number];

export const CHAT_LIMITS = {
  message: 2000,
  title: 80,
  search: 100,
  rooms: 50,
  groupMembers: 200,
  messagesAMinute: 60,
  typingsAMinute: 60,
  startsAnHour: 100,
  /** Of messages, and of conversations. */
  page: 50,
  /** Counting stops here, so that a long backlog costs no more than a short one. */
  unread: 100,
} as const;

/** A device says this often that its user is still typing. */
export const TYPING_EVERY = 3 * SECOND;

export const chatPath = (conversationId: number): string => `/chat/${conversationId}`;

export const messageInput = z.object({ key: recordId, message: requiredText(CHAT_LIMITS.message) });
export const roomInput = z.object({ title: requiredText(CHAT_LIMITS.title) });
export const chatListInput = z.object({
  search: text(CHAT_LIMITS.search).nullish(),
  after: z
    .string()
    .regex(/^\d{1,15} \d{1,9}$/)
    .nullish(),
});
