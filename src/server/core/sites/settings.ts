// The settings of a site and of an edition, stored as JSON. Every field has a default, so that
// settings stored by an earlier release still open.
import { z } from 'zod';
import {
  DEFAULT_PRIMARY_COLOR,
  DEFAULT_SECONDARY_COLOR,
  MODULES,
  SUBMODULES,
} from '#shared/site.ts';
import { DEFAULT_LOCALE, LOCALES } from '#shared/texts/index.ts';

const optional = z.string().nullable().default(null);
const list = (values: readonly string[] = []): z.ZodType<string[]> =>
  z.array(z.string()).default([...values]);

const siteSettingsSchema = z.object({
  shortName: optional,
  themeColor: optional,
  langs: list(LOCALES),
  screenshots: list(),
  defaultContainerId: z.number().nullable().default(null),

  firstPartyAnalytics: z.boolean().default(false),
  serverSideTracking: z.boolean().default(false),
  idLinkedin: optional,
  idFacebook: optional,
  idGoogleAnalytics: optional,
  idGoogleAnalytics4: optional,

  mainLogo: optional,
  alternativeLogo: optional,
  favicon: optional,
  appIcon: optional,
  maskableIcon: optional,

  primaryColor: z.string().default(DEFAULT_PRIMARY_COLOR),
  secondaryColor: z.string().default(DEFAULT_SECONDARY_COLOR),
  claim: optional,
  customCss: optional,
  platformCss: optional,
  platformStyle: z.enum(['light', 'dark', 'auto']).default('auto'),
  defaultLang: z.string().default(DEFAULT_LOCALE),
  defaultTicketTypeId: z.number().nullable().default(null),

  supportEmail: optional,
  /** Where tickets are sold. */
  ticketUrl: optional,
  /** Markdown, by locale. People are asked again when the version changes. */
  policyTexts: z.record(z.string(), z.string()).default({}),
  policyUrl: optional,
  policyVersion: z.string().default('1'),
  /** Refusing third-party cookies keeps someone out of the app. */
  thirdPartyRequired: z.boolean().default(false),
});
export type SiteSettings = z.infer<typeof siteSettingsSchema>;

const editionSettingsSchema = z.object({
  modules: list(),
  userFields: list(),
  textOverrides: z.record(z.string(), z.record(z.string(), z.string())).default({}),
  defaultHome: optional,
});
export type EditionSettings = z.infer<typeof editionSettingsSchema>;

export const NEW_EDITION_SETTINGS: Partial<EditionSettings> = {
  modules: [...MODULES, ...SUBMODULES],
};

export const readSiteSettings = (json: string): SiteSettings =>
  siteSettingsSchema.parse(JSON.parse(json));

export const readEditionSettings = (json: string): EditionSettings =>
  editionSettingsSchema.parse(JSON.parse(json));
