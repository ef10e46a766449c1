import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const MODULES = [
  'EXPO',
  'CHAT',
  'TIMETABLE',
  'NEWS',
  'PEOPLE_PAGE',
  'PUSH',
  'CONTACT_EXCHANGE',
  'MATCHMAKING',
  'NETWORKING',
  'MEETING',
  'VIDEOCHAT',
  'ADMIN_AVVISI',
] as const;

export const SUBMODULES = ['EXPO.benefit', 'EXPO.competition', 'EXPO.rating'] as const;
export type Module = (typeof MODULES)[number] | (typeof SUBMODULES)[number];

export const DEFAULT_GROUP_ID = 1;
export const DEFAULT_PRIMARY_COLOR = '#3b4fd8';
export const GRAPHQL_PATH = '/v1/graphql/query';

export const guestListUploadPath = (editionId: number | string): string =>
  `/v1/editions/${editionId}/guest-lists`;

/** What a page of the app may load. The desktop app adds its hub's websocket address. */
export const CONTENT_POLICY: Record<string, string[]> = {
  'default-src': ["'self'"],
  // The camera's decoder is WebAssembly. This allows no eval of JavaScript.
  'script-src': ["'self'", "'wasm-unsafe-eval'"],
  'connect-src': ["'self'"],
  // Mantine writes the theme as a style element.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

const siteText = z.string().max(LIMITS.note);

/** What the screens need of a site. The desktop app stores it, for when the hub is down. */
export const siteSchema = z.object({
  name: siteText,
  groupId: z.int(),
  timezone: siteText,
  primaryColor: siteText,
  /** Undefined follows the device. */
  scheme: z.enum(['light', 'dark']).optional(),
  defaultLang: siteText,
  claim: siteText.nullable(),
  editionId: z.int(),
  editionName: siteText,
});
export type Site = z.infer<typeof siteSchema>;
