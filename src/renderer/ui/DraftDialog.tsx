import type { ReactNode } from 'react';
import { ActionDialog } from './ActionDialog.tsx';
import { useAction } from './use-action.tsx';

interface Props {
  title: string;
  verb: string;
  draft: { validate(): boolean };
  /** The dialog closes once it is done. */
  onSave: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

export function DraftDialog({ draft, onSave, ...dialog }: Props): ReactNode {
  const save = useAction(async () => {
    await onSave();
    dialog.onClose();
  }, 'in-place');
  return <ActionDialog {...dialog} action={save} onSubmit={() => draft.validate() && save.run()} />;
}
