export const ANALYTICS_SCRIPT_PATH = '/external/ibriditics.js';
/** The app dispatches this on the window, with the route's pattern as its detail. */
export const PAGE_VIEW_EVENT = 'foyer:page-view';
export const pageViewsPath = (siteId: number | string): string => `/v1/sites/${siteId}/page-views`;

export const TAG_KINDS = ['google', 'facebook', 'linkedin'] as const;

/** A third party's tracker, with the site's id there. */
export interface Tag {
  kind: (typeof TAG_KINDS)[number];
  id: string;
}

/** Where each tracker's code comes from, and where it reports to. */
export const TAG_SOURCES: Record<Tag['kind'], { script: string; reports: string[] }> = {
  google: {
    script: 'https://www.googletagmanager.com',
    reports: [
      'https://*.google-analytics.com',
      'https://*.analytics.google.com',
      'https://www.googletagmanager.com',
    ],
  },
  facebook: { script: 'https://connect.facebook.net', reports: ['https://www.facebook.com'] },
  linkedin: { script: 'https://snap.licdn.com', reports: ['https://*.ads.linkedin.com'] },
};

type TagIds = Record<
  'idGoogleAnalytics' | 'idGoogleAnalytics4' | 'idFacebook' | 'idLinkedin',
  string | null
>;

/** The trackers that a site names. What cannot be an id names none. */
export function tagsOf(site: TagIds): Tag[] {
  const named = [
    ['google', site.idGoogleAnalytics4],
    ['google', site.idGoogleAnalytics],
    ['facebook', site.idFacebook],
    ['linkedin', site.idLinkedin],
  ] as const;
  return named.flatMap(([kind, id]) => (id && /^[\w-]{1,40}$/.test(id) ? [{ kind, id }] : []));
}
