import { Button, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from './Failure.tsx';
import { FormActions } from './FormActions.tsx';

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  destructive?: boolean;
  size?: 'md' | 'lg' | 'xl';
  action: { busy: boolean; error: unknown };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form or a question that stays open, with all that was typed, if the hub refuses. */
export function ActionDialog(props: Props): ReactNode {
  const { title, verb, destructive, action, onSubmit, onClose, children } = props;
  return (
    <Modal
      opened
      size={props.size ?? (destructive ? 'md' : 'lg')}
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
          // React passes events up through portals, to any form that opened this dialog.
          event.stopPropagation();
          onSubmit();
        }}
      >
        <Stack>
          {children}
          <ErrorAlert error={action.error} />
          <FormActions onCancel={onClose}>
            <Button type="submit" color={destructive ? 'red.9' : undefined} loading={action.busy}>
              {verb}
            </Button>
          </FormActions>
        </Stack>
      </form>
    </Modal>
  );
}
