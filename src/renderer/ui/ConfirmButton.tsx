import { Button, Modal, Stack, Text, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { ErrorAlert } from './Failure.tsx';
import { FormActions } from './FormActions.tsx';
import { useAction } from './use-action.ts';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  question: string;
  /** What will happen. */
  text: string;
  /** The word on the button that goes ahead; by default, the label. */
  answer?: string;
  onConfirm: () => Promise<unknown>;
  /** More to ask, such as a note. */
  children?: ReactNode;
}

/** A button for what cannot be undone. The dialog stays open if the action is refused. */
export function ConfirmButton({
  label,
  question,
  text,
  answer,
  onConfirm,
  children,
  ...button
}: Props): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const action = useAction(() => onConfirm().then(close), 'in-place');
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={question} withCloseButton={false}>
        <Stack>
          <Text>{text}</Text>
          {children}
          <ErrorAlert error={action.error} />
          <FormActions onCancel={close}>
            <Button color={button.color} loading={action.busy} onClick={() => action.run()}>
              {answer ?? label}
            </Button>
          </FormActions>
        </Stack>
      </Modal>
    </>
  );
}
