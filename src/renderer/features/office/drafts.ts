import type { Draft } from '#renderer/ui/use-draft.ts';
import type { EditionSetupQuery, SiteEventsQuery } from '#shared/generated/graphql.ts';
import type { SiteSetupQuery } from '#shared/generated/graphql.ts';

export type SiteSetup = SiteSetupQuery['siteSetup'];
export type SiteDraft = Draft<SiteSetup['values'] & { askAgain: boolean }>;
export type EditionDraft = Draft<EditionSetupQuery['editionSetup']>;
export type SiteEvent = SiteEventsQuery['siteEvents']['events'][number];
