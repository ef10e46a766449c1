import { OWN, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { chatAlertJob } from './alerts.ts';
import { CHAT_DATA } from './personal-data.ts';
import * as resolvers from './resolvers.ts';

export const chat: Feature = {
  modules: ['CHAT'],
  resolvers: [resolvers],
  jobs: [chatAlertJob],
  personalData: CHAT_DATA,
  anonymising: {
    chatMessages: { delete: via('conversationId', 'conversations') },
    conversationMembers: { delete: via('conversationId', 'conversations') },
    conversations: { delete: OWN },
  },
};
