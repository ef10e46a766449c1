import { Button, Group, Paper, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { reloadIntoNewBuild, useNewBuild } from './new-build.ts';

/** For a new build in a browser, and for a change to the site's configuration at a desk. */
export function ReloadBanner({ siteChanged }: { siteChanged: boolean }): ReactNode {
  const { t } = useTranslation();
  const hasNewBuild = useNewBuild(useHost().app === null);
  const [closed, setClosed] = useState(false);
  if (closed || !(hasNewBuild || siteChanged)) return null;
  return (
    <Paper
      role="alert"
      withBorder
      shadow="lg"
      p="md"
      pos="fixed"
      right={12}
      bottom={{ base: 76, sm: 12 }}
      w="min(366px, 100vw - 24px)"
      style={{ zIndex: 150 }}
    >
      <Text size="sm">{t('app.update.text')}</Text>
      <Group justify="flex-end" gap="xs" mt="sm">
        <Button variant="default" onClick={() => setClosed(true)}>
          {t('app.close')}
        </Button>
        <Button onClick={() => void reloadIntoNewBuild()}>{t('app.update.reload')}</Button>
      </Group>
    </Paper>
  );
}
