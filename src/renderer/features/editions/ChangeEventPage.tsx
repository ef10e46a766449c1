import { Image, Stack } from '@mantine/core';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WithEvents } from '#renderer/domain/Editions.tsx';
import { Tile } from '#renderer/ui/Tile.tsx';
import { Chooser } from './Chooser.tsx';

export default function ChangeEventPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Chooser of="changeEvent">
      <WithEvents>
        {({ EventContainers }) => (
          <Stack gap="sm">
            {EventContainers.map(({ Id, Name, Icon, Editions }) => (
              <Tile
                key={Id}
                to={`/change-event/${Id}/change-edition`}
                picture={Icon ? <Image src={Icon} alt="" fit="contain" h="100%" /> : <Landmark />}
                title={Name}
                text={t('site.changeEvent.editions', { count: Editions.length })}
              />
            ))}
          </Stack>
        )}
      </WithEvents>
    </Chooser>
  );
}
