import { OWN, via, type Rules } from '#server/platform/anonymise-rule.ts';

export const CHAT_RULES: Rules = {
  chatMessages: { delete: via('conversationId', 'conversations') },
  conversationMembers: { delete: via('conversationId', 'conversations') },
  conversations: { delete: OWN },
};
