import { FileText, Users, type LucideIcon } from 'lucide-react';
import { createContext } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { MenuPagesDocument } from '#shared/generated/graphql.ts';
import { pagePath } from '#shared/pages.ts';
import { hasModule } from '#shared/site.ts';
import { ATTENDEE_MENU, STAFF_MENU, type MenuItem } from './menu.ts';
import { canOpen } from './route-rules.ts';
import { useHasPage, useLanding, useStanding } from './use-standing.ts';

export interface MenuLink {
  to: string;
  label: string;
  icon: LucideIcon;
  hint?: string;
  Mark?: MenuItem['Mark'];
}

export interface Menu {
  attendee: MenuLink[];
  sections: { title: string; links: MenuLink[] }[];
  /** Every link, in the order in which they get a place in a phone's bottom bar. */
  byUse: MenuLink[];
}

export function useViewersMenu(): Menu {
  const { t, i18n } = useTranslation();
  const standing = useStanding();
  const hasPage = useHasPage();
  const landing = useLanding();
  const { data } = useRead(MenuPagesDocument, { locale: i18n.language }, { offline: true });

  const linksOf = (items: MenuItem[]): MenuLink[] =>
    items
      .filter(({ to }) => canOpen(to, standing, hasPage))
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
    .filter(({ to }) => canOpen(to, standing, hasPage));
  const own = [...linksOf(ATTENDEE_MENU), ...pages];
  const staffSections = STAFF_MENU.map(({ title, items }) => ({
    title: t(title),
    links: linksOf(items),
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
