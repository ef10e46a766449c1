import { Drawer, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Ellipsis, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { useViewer } from '#renderer/domain/viewer.ts';
import { can } from '#shared/roles.ts';
import classes from './Layout.module.css';
import { MENU, type MenuItem, type MenuSection } from './menu.ts';

const BOTTOM_BAR_PLACES = 5;
const HOME: MenuItem = { to: '/', label: 'app.menu.home', icon: House };

function useMenu(): MenuSection[] {
  const { roles } = useViewer();
  const sections = MENU.map(({ title, items }) => ({
    title,
    items: items.filter(({ permission }) => !permission || can(roles, permission)),
  })).filter(({ items }) => items.length > 0);
  return sections.length > 0 ? sections : [{ title: HOME.label, items: [HOME] }];
}

function Link({ item, onClick }: { item: MenuItem; onClick?: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <NavLink to={item.to} className={classes.link} onClick={onClick}>
      <item.icon size={20} aria-hidden />
      {t(item.label)}
    </NavLink>
  );
}

export function FullMenu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const { t } = useTranslation();
  const sections = useMenu();
  return sections.map(({ title, items }) => (
    <div key={title} className={classes.section}>
      {sections.length > 1 && (
        <Text size="xs" fw={700} c="dimmed" tt="uppercase" px="sm" py={4}>
          {t(title)}
        </Text>
      )}
      {items.map((item) => (
        <Link key={item.to} item={item} onClick={onChoose} />
      ))}
    </div>
  ));
}

export function BottomBar(): ReactNode {
  const { t } = useTranslation();
  const items = useMenu().flatMap((section) => section.items);
  const [opened, { open, close }] = useDisclosure();
  const fits = items.length <= BOTTOM_BAR_PLACES;
  return (
    <nav className={classes.bottom} aria-label={t('app.menu.label')}>
      {(fits ? items : items.slice(0, BOTTOM_BAR_PLACES - 1)).map((item) => (
        <Link key={item.to} item={item} />
      ))}
      {!fits && (
        <UnstyledButton className={classes.link} onClick={open}>
          <Ellipsis size={20} aria-hidden />
          {t('app.menu.more')}
        </UnstyledButton>
      )}
      <Drawer
        opened={opened}
        onClose={close}
        position="right"
        size={300}
        title={t('app.menu.label')}
      >
        <FullMenu onChoose={close} />
      </Drawer>
    </nav>
  );
}
