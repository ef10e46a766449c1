import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from './Failure.tsx';

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  destructive?: boolean;
  action: { busy: boolean; error: unknown };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form or a question that stays open, with all that was typed, if the hub refuses. */
export function ActionDialog(props: Props): ReactNode {
  const { t } = useTranslation();
  const { title, verb, destructive, action, onSubmit, onClose, children } = props;
  return (
    <Modal
      opened
      size={destructive ? 'md' : 'lg'}
      title={title}
      styles={{ title: { fontWeight: 700, overflowWrap: 'anywhere' } }}
      withCloseButton={false}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <Stack>
          {children}
          <ErrorAlert error={action.error} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t('app.cancel')}
            </Button>
            <Button type="submit" color={destructive ? 'red.9' : undefined} loading={action.busy}>
              {verb}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
