import { Button, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Form, type FormProps } from './Form.tsx';
import { FormActions } from './FormActions.tsx';

interface Props extends FormProps {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  destructive?: boolean;
  size?: 'md' | 'lg' | 'xl';
  onClose: () => void;
  /** Called in place of `onClose` when it has succeeded. */
  onDone?: () => void;
}

/** A form or a question in a dialog, which closes only when it has succeeded. */
export function FormDialog(props: Props): ReactNode {
  const { title, verb, destructive, form, onSubmit, onClose, onDone = onClose, children } = props;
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
      <Form
        form={form}
        onSubmit={async () => {
          await onSubmit?.();
          onDone();
        }}
        foot={({ busy, error }) => (
          <>
            <ErrorAlert error={error} />
            <FormActions onCancel={onClose}>
              <Button type="submit" color={destructive ? 'red.9' : undefined} loading={busy}>
                {verb}
              </Button>
            </FormActions>
          </>
        )}
      >
        {children}
      </Form>
    </Modal>
  );
}
