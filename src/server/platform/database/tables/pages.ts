import type { Generated } from 'kysely';
import type { PageKind, PageText } from '#shared/pages.ts';

export interface PagesTables {
  pages: {
    id: Generated<number>;
    editionId: number;
    kind: Generated<PageKind>;
    inMenu: number;
    position: number;
  };
  pageTexts: PageText & { pageId: number };
  /** `day` is on the site's clock; `route` is a pattern such as /page/:id_page. */
  pageViews: { siteId: number; day: string; route: string; views: number };
}
