import { builder } from '#server/platform/graphql/builder.ts';
import { createRoom, openDirectChat, removeMessage } from './conversations.ts';
import { renameRoom, setRoomClosed } from './conversations.ts';
import { countUnread, listChats } from './list.ts';
import { watchConversation, watchList } from './live.ts';
import { markRead, readConversation, readHistory } from './read.ts';
import { sendMessage, showTyping } from './send.ts';
import { ConversationType, HistoryType, ListType, MessageType, TypistType } from './types.ts';

const maybe = { required: false } as const;
const authScopes = { account: true };
const place = builder.args((t) => ({ editionId: t.int(), conversationId: t.int() }));

builder.queryFields((t) => ({
  chats: t.field({
    type: ListType,
    description: 'Latest first. A search leaves the rooms as they are.',
    authScopes,
    args: { editionId: t.arg.int(), search: t.arg.string(maybe), after: t.arg.string(maybe) },
    resolve: (_root, args, { hub, viewer }) => listChats(hub, viewer, args),
  }),

  unreadChatMessages: t.int({
    description: 'At most 100. Public rooms do not count.',
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => countUnread(hub, viewer, editionId),
  }),

  conversation: t.field({
    type: ConversationType,
    description: 'With its latest messages, or with those added or removed since a version.',
    authScopes,
    args: { ...place, since: t.arg.int(maybe) },
    resolve: (_root, args, { hub, viewer }) => readConversation(hub, viewer, args),
  }),

  chatHistory: t.field({
    type: HistoryType,
    authScopes,
    args: { ...place, before: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => readHistory(hub, viewer, args),
  }),
}));

builder.mutationFields((t) => ({
  openChat: t.int({
    description: 'The id of the conversation with this person, begun if need be.',
    authScopes,
    args: { editionId: t.arg.int(), accountId: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => openDirectChat(hub, viewer, args),
  }),

  sendChatMessage: t.field({
    type: MessageType,
    description: 'Sent again with the same key, it gives the first message back.',
    authScopes,
    args: { ...place, key: t.arg.string(), message: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => sendMessage(hub, viewer, args),
  }),

  markChatRead: t.boolean({
    authScopes,
    repeats: true,
    args: { ...place, seq: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => markRead(hub, viewer, args).then(() => true),
  }),

  showTyping: t.boolean({
    authScopes,
    repeats: true,
    args: place,
    resolve: (_root, args, { hub, viewer }) => showTyping(hub, viewer, args).then(() => true),
  }),

  createChatRoom: t.int({
    authScopes,
    args: { editionId: t.arg.int(), title: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => createRoom(hub, viewer, args),
  }),

  renameChatRoom: t.boolean({
    authScopes,
    args: { ...place, title: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => renameRoom(hub, viewer, args).then(() => true),
  }),

  setChatRoomClosed: t.boolean({
    authScopes,
    args: { ...place, closed: t.arg.boolean() },
    resolve: (_root, args, { hub, viewer }) => setRoomClosed(hub, viewer, args).then(() => true),
  }),

  removeChatMessage: t.boolean({
    description: 'From a public room.',
    authScopes,
    args: { ...place, seq: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => removeMessage(hub, viewer, args).then(() => true),
  }),
}));

builder.subscriptionFields((t) => ({
  chatsChanged: t.boolean({
    description: 'At the start, and whenever the viewer’s own conversations may have changed.',
    authScopes,
    args: { editionId: t.arg.int() },
    subscribe: (_root, args, { hub, viewer }) => watchList(hub, viewer, args.editionId, 'own'),
    resolve: () => true,
  }),

  chatRoomsChanged: t.boolean({
    description: 'At the start, and whenever a public room may have changed.',
    authScopes,
    args: { editionId: t.arg.int() },
    subscribe: (_root, args, { hub, viewer }) => watchList(hub, viewer, args.editionId, 'rooms'),
    resolve: () => true,
  }),

  conversationChanged: t.field({
    type: TypistType,
    nullable: true,
    description: 'Someone who is typing. Null at the start, and whenever it is time to ask again.',
    authScopes,
    args: place,
    subscribe: (_root, args, { hub, viewer }) => watchConversation(hub, viewer, args),
    resolve: (typist) => typist,
  }),
}));
