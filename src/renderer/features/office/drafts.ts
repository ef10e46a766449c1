import type { CheckedForm } from '#renderer/ui/form/use-form.ts';
import type { EditionSetupQuery, SiteEventsQuery, SiteSetupQuery } from './operations.generated.ts';

export type SiteSetup = SiteSetupQuery['siteSetup'];
export type SiteDraft = CheckedForm<SiteSetup['values'] & { askAgain: boolean }>;
export type EditionDraft = CheckedForm<EditionSetupQuery['editionSetup']>;
export type SiteEvent = SiteEventsQuery['siteEvents']['events'][number];
