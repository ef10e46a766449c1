import { Drawer, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ChevronDown, Ellipsis } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath, useLocation } from 'react-router';
import classes from './Layout.module.css';
import { useMenu, type MenuLink } from './use-menu.ts';

const BOTTOM_BAR_PLACES = 5;

function Item({ link, onClick }: { link: MenuLink; onClick?: () => void }): ReactNode {
  const { pathname } = useLocation();
  // The closest one only: the badge is under /user, but has an item of its own.
  const [current] = useMenu()
    .byUse.filter(({ to }) => matchPath({ path: to, end: to === '/' }, pathname))
    .toSorted((a, b) => b.to.length - a.to.length);
  return (
    <Link
      to={link.to}
      className={classes.link}
      aria-current={current?.to === link.to ? 'page' : undefined}
      onClick={onClick}
    >
      <link.icon size={20} aria-hidden />
      <span>{link.label}</span>
      <Suspense>{link.Mark && <link.Mark />}</Suspense>
    </Link>
  );
}

export function FullMenu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const { sections } = useMenu();
  const [folded, setFolded] = useState<string[]>([]);
  return sections.map(({ title, links }) => {
    const open = !folded.includes(title);
    return (
      <div key={title} className={classes.section}>
        {sections.length > 1 && (
          <UnstyledButton
            className={classes.heading}
            aria-expanded={open}
            onClick={() =>
              setFolded(open ? [...folded, title] : folded.filter((one) => one !== title))
            }
          >
            {title}
            <ChevronDown size={14} aria-hidden />
          </UnstyledButton>
        )}
        {open && links.map((link) => <Item key={link.to} link={link} onClick={onChoose} />)}
      </div>
    );
  });
}

export function BottomBar(): ReactNode {
  const { t } = useTranslation();
  const links = useMenu().byUse;
  const [opened, { open, close }] = useDisclosure();
  const fits = links.length <= BOTTOM_BAR_PLACES;
  return (
    <nav className={classes.bottom} aria-label={t('app.menu.label')}>
      {(fits ? links : links.slice(0, BOTTOM_BAR_PLACES - 1)).map((link) => (
        <Item key={link.to} link={link} />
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
