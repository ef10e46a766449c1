import { ABOUT_NOBODY, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import * as resolvers from './resolvers.ts';

export const video: Feature = {
  modules: ['VIDEOCHAT'],
  resolvers: [resolvers],
  personalData: { videoSeats: rowsIn('videoSeats') },
  anonymising: {
    videoSeats: { delete: OWN },
    videoRooms: ABOUT_NOBODY,
    videoServers: ABOUT_NOBODY,
  },
};
