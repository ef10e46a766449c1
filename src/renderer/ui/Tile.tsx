import { Paper, Text, ThemeIcon } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './Tile.module.css';

interface Props {
  to: string;
  picture: ReactNode;
  title: string;
  text?: string;
  /** Such as badges, under the text. */
  children?: ReactNode;
}

/** A card that is one large link. */
export function Tile({ to, picture, title, text, children }: Props): ReactNode {
  return (
    <Paper component={Link} to={to} withBorder radius="lg" p="md" className={classes.tile}>
      <ThemeIcon variant="light" size={48} aria-hidden>
        {picture}
      </ThemeIcon>
      <div className={classes.words}>
        <Text fw={650}>{title}</Text>
        {text && (
          <Text size="sm" c="dimmed">
            {text}
          </Text>
        )}
        {children}
      </div>
      <ChevronRight size={18} aria-hidden />
    </Paper>
  );
}
