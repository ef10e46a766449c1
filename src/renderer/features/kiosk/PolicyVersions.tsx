import { Accordion, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import type { Settings } from './draft.ts';

/** A ticket records only the number of the version that its owner accepted; these are the words. */
export function PolicyVersions({ versions }: { versions: Settings['policyVersions'] }): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  if (versions.length === 0) return null;
  return (
    <Accordion variant="contained">
      {versions.map(({ version, createdAt, english, italian }) => (
        <Accordion.Item key={version} value={String(version)}>
          <Accordion.Control fz="sm">
            {t('kiosk.options.policyVersion', { version, time: timeOf(createdAt) })}
          </Accordion.Control>
          <Accordion.Panel>
            <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {[english, italian].filter(Boolean).join('\n\n')}
            </Text>
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
