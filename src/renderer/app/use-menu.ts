import { FileText, Users, type LucideIcon } from 'lucide-react';
import { createContext, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { MENU_SECTIONS, type MenuItem } from '#renderer/domain/route.ts';
import { lazyPart } from '#renderer/domain/translator.ts';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { pagePath } from '#shared/pages.ts';
import { hasModule } from '#shared/site.ts';
import { MenuPagesDocument } from './operations.generated.ts';
import { APP_ROUTES, canOpen } from './route-rules.ts';
import { useLanding, useStanding } from './use-standing.ts';

export interface MenuLink {
  to: string;
  label: string;
  icon: LucideIcon;
  hint?: string;
  Mark?: ComponentType;
}

export interface Menu {
  attendee: MenuLink[];
  sections: { title: string; links: MenuLink[] }[];
  /** Every link, in the order in which they get a place in a phone's bottom bar. */
  byUse: MenuLink[];
}

const ITEMS = APP_ROUTES.flatMap(({ path, menu }) =>
  menu ? [{ to: path, ...menu, Mark: menu.mark && lazyPart(menu.mark) }] : [],
).toSorted((a, b) => a.place - b.place);

export function useViewersMenu(): Menu {
  const { t, i18n } = useTranslation();
  const standing = useStanding();
  const landing = useLanding();
  const { data } = useRead(MenuPagesDocument, { locale: i18n.language }, { offline: true });

  const linksOf = (section: MenuItem['section']): MenuLink[] =>
    ITEMS.filter((item) => item.section === section)
      .filter(({ to }) => canOpen(to, standing))
      .filter(({ module }) => !module || hasModule(standing.modules, [module]))
      .filter(({ role }) => !role || standing.roles.includes(role))
      .map(({ label, hint, ...item }) => ({ ...item, label: t(label), hint: hint && t(hint) }));

  const pages = (data?.customPages ?? [])
    .filter(({ inMenu }) => inMenu)
    .map((page) => ({
      to: pagePath(page),
      label: page.title,
      icon: page.kind === 'people' ? Users : FileText,
    }))
    .filter(({ to }) => canOpen(to, standing));
  const own = [...linksOf('event'), ...pages];
  const staffSections = MENU_SECTIONS.filter((name) => name !== 'event').map((name) => ({
    title: t(`app.menu.${name}`),
    links: linksOf(name),
  }));
  const staff = staffSections.flatMap(({ links }) => links);
  // No "Home" beside the link that it would lead to.
  const landsInMenu = [...own, ...staff].some(({ to }) => to === landing);
  const attendee = own.flatMap((link) => {
    if (link.to !== '/') return [link];
    return landsInMenu ? [] : [{ ...link, to: landing ?? '/' }];
  });

  const event = { title: t('app.menu.event'), links: attendee };
  const sections = (
    landing === '/ticket/scan' ? [...staffSections, event] : [event, ...staffSections]
  ).filter(({ links }) => links.length > 0);
  return { attendee, sections, byUse: sections.flatMap(({ links }) => links) };
}

export const MenuContext = createContext<Menu | null>(null);
export const useMenu = (): Menu => useProvided(MenuContext);
