import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { createRoom, openDirectChat, removeMessage } from './conversations.ts';
import { renameRoom, setRoomClosed } from './conversations.ts';
import { countUnread, listChats } from './list.ts';
import { watchConversation, watchList } from './live.ts';
import { markRead, readConversation, readHistory } from './read.ts';
import { sendMessage, showTyping } from './send.ts';
import { ConversationType, HistoryType, ListType, MessageType, TypistType } from './types.ts';

const maybe = { required: false } as const;
const place = builder.args((t) => ({ conversationId: t.int() }));

export const queries: Queries = (t) => ({
  chats: editionField(t, {
    type: ListType,
    description: 'Latest first. A search leaves the rooms as they are.',
    role: 'member',
    args: { search: t.arg.string(maybe), after: t.arg.string(maybe) },
    resolve: (args, { hub, viewer }) => listChats(hub, viewer, args),
  }),

  unreadChatMessages: editionField(t, {
    type: 'Int',
    description: 'At most 100. Public rooms do not count.',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => countUnread(hub, viewer, editionId),
  }),

  conversation: editionField(t, {
    type: ConversationType,
    description: 'With its latest messages, or with those added or removed since a version.',
    role: 'member',
    args: { ...place, since: t.arg.int(maybe) },
    resolve: (args, { hub, viewer }) => readConversation(hub, viewer, args),
  }),

  chatHistory: editionField(t, {
    type: HistoryType,
    role: 'member',
    args: { ...place, before: t.arg.int() },
    resolve: (args, { hub, viewer }) => readHistory(hub, viewer, args),
  }),
});

export const mutations: Mutations = (t) => ({
  openChat: editionField(t, {
    type: 'Int',
    description: 'The id of the conversation with this person, begun if need be.',
    role: 'member',
    args: { accountId: t.arg.int() },
    resolve: (args, { hub, viewer }) => openDirectChat(hub, viewer, args),
  }),

  sendChatMessage: editionField(t, {
    type: MessageType,
    description: 'Sent again with the same key, it gives the first message back.',
    role: 'member',
    args: { ...place, key: t.arg.string(), message: t.arg.string() },
    resolve: (args, { hub, viewer }) => sendMessage(hub, viewer, args),
  }),

  markChatRead: editionField(t, {
    role: 'member',
    repeats: true,
    args: { ...place, seq: t.arg.int() },
    resolve: (args, { hub, viewer }) => markRead(hub, viewer, args),
  }),

  showTyping: editionField(t, {
    role: 'member',
    repeats: true,
    args: place,
    resolve: (args, { hub, viewer }) => showTyping(hub, viewer, args),
  }),

  createChatRoom: editionField(t, {
    type: 'Int',
    role: 'organise',
    audit: 'createChatRoom',
    args: { title: t.arg.string() },
    resolve: (args, { hub }) => createRoom(hub, args),
  }),

  renameChatRoom: editionField(t, {
    role: 'organise',
    audit: 'renameChatRoom',
    args: { ...place, title: t.arg.string() },
    resolve: (args, { hub, viewer }) => renameRoom(hub, viewer, args),
  }),

  setChatRoomClosed: editionField(t, {
    role: 'organise',
    audit: ({ closed }) => (closed ? 'closeChatRoom' : 'reopenChatRoom'),
    subject: nameOf('conversations', 'title', 'conversationId'),
    args: { ...place, closed: t.arg.boolean() },
    resolve: (args, { hub, viewer }) => setRoomClosed(hub, viewer, args),
  }),

  removeChatMessage: editionField(t, {
    description: 'From a public room.',
    role: 'organise',
    audit: 'removeChatMessage',
    args: { ...place, seq: t.arg.int() },
    resolve: (args, { hub, viewer }) => removeMessage(hub, viewer, args),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  chatsChanged: editionFeed(t, {
    description: 'At the start, and whenever the viewer’s own conversations may have changed.',
    role: 'member',
    subscribe: (args, { hub, viewer }) => watchList(hub, viewer, args.editionId, 'own'),
  }),

  chatRoomsChanged: editionFeed(t, {
    description: 'At the start, and whenever a public room may have changed.',
    role: 'member',
    subscribe: (args, { hub, viewer }) => watchList(hub, viewer, args.editionId, 'rooms'),
  }),

  conversationChanged: editionFeed(t, {
    type: TypistType,
    nullable: true,
    description: 'Someone who is typing. Null at the start, and whenever it is time to ask again.',
    role: 'member',
    args: place,
    subscribe: (args, { hub, viewer }) => watchConversation(hub, viewer, args),
    resolve: (typist) => typist,
  }),
});
