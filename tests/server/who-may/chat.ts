import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const NOWHERE = 'editionId: 1, conversationId: 999';

export default [
  ['query { chats(editionId: 1) { next } }', MEMBERS],
  ['query { unreadChatMessages(editionId: 1) }', MEMBERS],
  [`query { conversation(${NOWHERE}) { id } }`, MEMBERS],
  [`query { chatHistory(${NOWHERE}, before: 1) { older } }`, MEMBERS],
  ['mutation { openChat(editionId: 1, accountId: 999) }', MEMBERS],
  [`mutation { sendChatMessage(${NOWHERE}, key: "", message: "") { seq } }`, MEMBERS],
  [`mutation { markChatRead(${NOWHERE}, seq: 1) }`, MEMBERS],
  [`mutation { showTyping(${NOWHERE}) }`, MEMBERS],
  ['mutation { createChatRoom(editionId: 1, title: "") }', ['admin']],
  [`mutation { renameChatRoom(${NOWHERE}, title: "") }`, ['admin']],
  [`mutation { setChatRoomClosed(${NOWHERE}, closed: true) }`, ['admin']],
  [`mutation { removeChatMessage(${NOWHERE}, seq: 1) }`, ['admin']],
  ['subscription { chatsChanged(editionId: 1) }', MEMBERS],
  ['subscription { chatRoomsChanged(editionId: 1) }', MEMBERS],
  [`subscription { conversationChanged(${NOWHERE}) { name } }`, MEMBERS],
] satisfies WhoMay;
