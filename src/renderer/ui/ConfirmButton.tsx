import { Button, Text, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { FormDialog } from './form/FormDialog.tsx';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  question: string;
  /** What will happen. */
  text: string;
  /** The word on the button that goes ahead; by default, the label. */
  answer?: string;
  destructive?: boolean;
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
  destructive,
  onConfirm,
  children,
  ...button
}: Props): ReactNode {
  const [opened, { open, close }] = useDisclosure();

  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {label}
      </Button>
      {opened && (
        <FormDialog
          title={question}
          verb={answer ?? label}
          size="md"
          destructive={destructive}
          onSubmit={onConfirm}
          onClose={close}
        >
          <Text>{text}</Text>
          {children}
        </FormDialog>
      )}
    </>
  );
}
