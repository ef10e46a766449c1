import { Container, Group, SimpleGrid, Text, Title } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDays, phaseOf } from '#renderer/domain/edition-days.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Tile } from '#renderer/ui/Tile.tsx';
import classes from './HomePage.module.css';
import { useMenu } from './use-menu.ts';

/** Shown where the edition names no `DefaultHome`. */
export default function HomePage(): ReactNode {
  const { t, i18n } = useTranslation();
  const site = useSite();
  const tiles = useMenu().attendee.filter(({ to }) => to !== '/');
  const [days, phase] = [formatDays(site, i18n.language), phaseOf(site, site.timezone)];
  return (
    <Container size={960} p={0}>
      <header className={classes.hero}>
        {phase && (
          <span className={classes.phase}>
            {t(`site.phase.${phase.name}`, { count: phase.daysToGo })}
          </span>
        )}
        <Title order={1} className={classes.title}>
          {t('app.home.title', { event: site.editionName })}
        </Title>
        {site.claim && <Text size="lg">{site.claim}</Text>}
        {days && (
          <Group gap="xs" mt="xs" wrap="nowrap">
            <CalendarDays size={20} aria-hidden />
            <Text fw={600}>{days}</Text>
          </Group>
        )}
      </header>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" mt="md">
        {tiles.map(({ to, icon: Icon, label, hint }) => (
          <Tile key={to} to={to} picture={<Icon />} title={label} text={hint} />
        ))}
      </SimpleGrid>
    </Container>
  );
}
