import { Anchor, Button, Group, Progress, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { VisuallyHidden } from '@mantine/core';
import { Check, CircleDashed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Panel } from '#renderer/ui/Panel.tsx';
import { CHECKLIST } from '#shared/checklist.ts';
import type { OverviewQuery } from './operations.generated.ts';

export function Checklist({ items }: { items: OverviewQuery['checklist'] }): ReactNode {
  const { t } = useTranslation();
  const [showAll, setShowAll] = useState(false);
  const left = items.filter(({ done }) => !done);
  const doneCount = items.length - left.length;
  const hint = t('overview.checklist.progress', { done: doneCount, all: items.length });
  return (
    <Panel title={t('overview.checklist.title')} hint={hint}>
      <Progress aria-label={hint} value={Math.round((100 * doneCount) / items.length)} mb="md" />
      <SimpleGrid component="ul" cols={{ base: 1, sm: 2, lg: 3 }} p={0} m={0}>
        {(showAll ? items : left).map(({ step, done }) => (
          <Group component="li" key={step} wrap="nowrap" align="flex-start" gap="sm">
            <ThemeIcon radius="xl" variant="light" color={done ? 'green' : 'gray'}>
              {done ? <Check size={16} /> : <CircleDashed size={16} />}
              <VisuallyHidden>
                {t(done ? 'overview.checklist.done' : 'overview.checklist.toDo')}
              </VisuallyHidden>
            </ThemeIcon>
            <div>
              <Anchor component={Link} to={CHECKLIST[step]} fw={600}>
                {t(`overview.steps.${step}.title`)}
              </Anchor>
              <Text size="sm" c="dimmed">
                {t(`overview.steps.${step}.hint`)}
              </Text>
            </div>
          </Group>
        ))}
      </SimpleGrid>
      {doneCount > 0 && (
        <Button variant="subtle" size="compact-sm" mt="sm" onClick={() => setShowAll(!showAll)}>
          {t(showAll ? 'overview.checklist.hideDone' : 'overview.checklist.showDone')}
        </Button>
      )}
    </Panel>
  );
}
