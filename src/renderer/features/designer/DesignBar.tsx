import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { parseTemplate, type BadgeTemplate } from '#shared/badge/template.ts';
import { conflictIn, markOf, type Was } from '#shared/edits.ts';
import type { Designs } from './designs.ts';
import { RemoveBadgeTemplateDocument, SaveBadgeTemplateDocument } from './operations.generated.ts';
import { Question } from './Question.tsx';
import type { Editor } from './use-editor.ts';

export interface DesignBarProps {
  designs: Designs;
  /** Undefined for the default design. */
  type: Designs['ticketTypes'][number] | undefined;
  onChoose: (ticketTypeId: number | null) => void;
  /** Null when the type has gone back to the default. */
  onSaved: (template: BadgeTemplate | null) => void;
}

/** Chooses the design, saves it, and stops anyone leaving it unsaved by mistake. */
export function DesignBar(props: DesignBarProps & { editor: Editor }): ReactNode {
  const { designs, type, editor, onChoose, onSaved } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const { app } = useHost();
  const [removing, setRemoving] = useState(false);
  const { template, isChanged } = editor;

  /** Once they have been told of another's design, saving again replaces it. */
  const heard = useRef<Was>(undefined);
  const save = useAction(async () => {
    const began = (type ?? designs).template;
    const was = heard.current ?? { template: markOf(began && parseTemplate(began)) };
    try {
      await write(SaveBadgeTemplateDocument, { ticketTypeId: type?.id, template, was });
    } catch (error) {
      heard.current = conflictIn(refusalOf(error)) ?? heard.current;
      throw error;
    }
    heard.current = undefined;
    onSaved(template);
    notifications.show({ message: t('designer.saved') });
  });
  const remove = useAction(async (ticketTypeId: number) => {
    await write(RemoveBadgeTemplateDocument, { ticketTypeId });
    setRemoving(false);
    editor.replace(designs.template);
    onSaved(null);
  });
  useHotkeys([['mod+S', () => isChanged && !save.busy && save.run()]], []);

  const isSignedIn = useIsSignedIn();
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      isChanged && isSignedIn && from.pathname + from.search !== to.pathname + to.search,
  );
  // Electron would keep its window open without a word.
  useWindowEvent('beforeunload', (event) => isChanged && !app && event.preventDefault());

  const status = isChanged ? 'unsaved' : type && !type.template ? 'inherited' : 'inUse';
  return (
    <Group align="flex-end" gap="sm" mb="md">
      <NativeSelect
        label={t('designer.design')}
        w={{ base: '100%', xs: 300 }}
        value={String(type?.id ?? '')}
        data={[
          { value: '', label: t('designer.default') },
          ...designs.ticketTypes.map(({ id, name, template: own }) => ({
            value: String(id),
            label: t(own ? 'designer.ownDesign' : 'designer.sharedDesign', { name }),
          })),
        ]}
        onChange={({ target }) => onChoose(Number(target.value) || null)}
      />
      {type?.template && (
        <Button variant="default" onClick={() => setRemoving(true)}>
          {t('designer.useDefault.yes')}
        </Button>
      )}
      <Group gap="sm" ml="auto" wrap="nowrap">
        <Text component="output" size="sm" ta="right" c={isChanged ? undefined : 'dimmed'}>
          {t(`designer.status.${status}`)}
        </Text>
        <Button flex="none" disabled={!isChanged} loading={save.busy} onClick={() => save.run()}>
          {t('app.save')}
        </Button>
      </Group>
      <Question
        about="leave"
        opened={blocker.state === 'blocked'}
        onYes={() => blocker.proceed?.()}
        onNo={() => blocker.reset?.()}
      />
      <Question
        about="useDefault"
        opened={removing}
        busy={remove.busy}
        onYes={() => type && remove.run(type.id)}
        onNo={() => setRemoving(false)}
      />
    </Group>
  );
}
