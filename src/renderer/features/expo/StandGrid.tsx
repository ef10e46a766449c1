import { Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import tile from '#renderer/ui/Tile.module.css';
import { standPath } from '#shared/expo.ts';
import { StandLogo } from './StandLogo.tsx';
import type { ListedStandFragment } from './stands.generated.ts';

/** The first tier, the second, any other, and none. */
const LOOKS = [
  { logo: 104, text: 'xl', pad: 'lg', cols: { base: 1, md: 2 } },
  { logo: 76, text: 'lg', pad: 'md', cols: { base: 1, sm: 2, lg: 3 } },
  { logo: 60, text: 'md', pad: 'sm', cols: { base: 1, sm: 2, lg: 3 } },
  { logo: 48, text: 'md', pad: 'sm', cols: { base: 1, sm: 2, lg: 3 } },
] as const;

interface Props {
  title: string | undefined;
  /** Of their tier, from 0; -1 for none. */
  rank: number;
  stands: ListedStandFragment[];
  whereIs: (stand: ListedStandFragment) => string;
}

export function StandGrid({ title, rank, stands, whereIs }: Props): ReactNode {
  const look = LOOKS[Math.min(rank, 2)] ?? LOOKS[3];
  return (
    <Stack gap="xs" mt="sm">
      {title && (
        <Title order={2} size="h5">
          {title}
        </Title>
      )}
      <SimpleGrid cols={look.cols} spacing="sm">
        {stands.map((stand) => (
          <Paper
            key={stand.id}
            component={Link}
            to={standPath(stand)}
            withBorder
            p={look.pad}
            className={tile.tile}
          >
            <StandLogo logo={stand.logo} size={look.logo} />
            <div className={tile.words}>
              <Text fw={700} size={look.text} lh={1.25}>
                {stand.name}
              </Text>
              <Text size="sm" lineClamp={2}>
                {stand.summary}
              </Text>
              {whereIs(stand) && (
                <Group gap={4} mt={4} c="dimmed" wrap="nowrap">
                  {stand.booth && <MapPin size={13} aria-hidden style={{ flex: 'none' }} />}
                  <Text size="xs" truncate>
                    {whereIs(stand)}
                  </Text>
                </Group>
              )}
            </div>
          </Paper>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
