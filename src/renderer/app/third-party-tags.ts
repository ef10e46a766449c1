// Each tracker's code expects a global that has queued the calls made before it arrived.
import { PAGE_VIEW_EVENT, TAG_SOURCES, type Tag } from '#shared/tracking.ts';
import { loadScript } from './load-script.ts';

type Command = (...args: unknown[]) => void;
type OnView = (route: string) => void;

const googleQueue: unknown[] = [];
const gtag: Command = function () {
  // Google tells a command from data by its being an `arguments` object.
  googleQueue.push(arguments);
};

const STARTERS: Record<Tag['kind'], (id: string) => OnView | undefined> = {
  google(id) {
    Object.assign(window, { dataLayer: googleQueue });
    gtag('js', new Date());
    gtag('config', id, { send_page_view: false });
    void loadScript(`${TAG_SOURCES.google.script}/gtag/js?id=${id}`);
    return (route) =>
      gtag('event', 'page_view', { send_to: id, page_location: location.origin + route });
  },
  facebook(id) {
    const queue: unknown[] = [];
    const fbq: Command & { callMethod?: Command } = (...args) =>
      fbq.callMethod ? fbq.callMethod(...args) : void queue.push(args);
    Object.assign(fbq, { queue, push: fbq, loaded: true, version: '2.0', disablePushState: true });
    Object.assign(window, { fbq, _fbq: fbq });
    // Left on, it would also report what people press and type.
    fbq('set', 'autoConfig', false, id);
    fbq('init', id);
    void loadScript(`${TAG_SOURCES.facebook.script}/en_US/fbevents.js`);
    return () => fbq('track', 'PageView');
  },
  linkedin(id) {
    Object.assign(window, { _linkedin_data_partner_ids: [id] });
    void loadScript(`${TAG_SOURCES.linkedin.script}/li.lms-analytics/insight.min.js`);
    return undefined;
  },
};

const started = new Set<string>();

export function startTags(tags: Tag[]): void {
  for (const { kind, id } of tags.filter((tag) => !started.has(tag.kind + tag.id))) {
    started.add(kind + id);
    const onView = STARTERS[kind](id);
    addEventListener(PAGE_VIEW_EVENT, (event) => onView?.((event as CustomEvent<string>).detail));
  }
}

/** Code cannot be unloaded, so the page starts again, without the trackers' cookies. We set none. */
export function stopTags(): void {
  if (started.size === 0) return;
  const labels = location.hostname.split('.');
  const domains = ['', ...labels.map((_label, from) => labels.slice(from).join('.'))];
  for (const [name] of document.cookie.matchAll(/\b(?:_ga|_gid|_fb|li_)[\w-]*(?==)/g))
    for (const domain of domains) document.cookie = `${name}=; max-age=0; path=/; domain=${domain}`;
  location.reload();
}
