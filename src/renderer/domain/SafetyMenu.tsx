import { ActionIcon, Menu, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Ban, EllipsisVertical, Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useWrite } from './hub/use-write.ts';
import { SetPersonBlockedDocument } from './people.generated.ts';
import { ReportPerson } from './ReportPerson.tsx';

interface Props {
  person: { id: number; name: string };
  /** What they wrote, to be sent with a report. */
  quote?: string;
  className?: string;
  onBlocked?: () => void;
}

export function BlockPerson({
  person,
  onBlocked,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const name = person.name || t('app.unnamed');
  async function block(): Promise<void> {
    await write(SetPersonBlockedDocument, { accountId: person.id, blocked: true });
    notifications.show({ message: t('people.block.done', { name }) });
    onBlocked?.();
  }
  return (
    <FormDialog
      destructive
      title={t('people.block.question', { name })}
      verb={t('people.block.do')}
      onSubmit={block}
      onClose={onClose}
    >
      <Text>{t('people.block.text')}</Text>
    </FormDialog>
  );
}

/** Goes beside anyone's words, since their profile may be closed to the reader. */
export function SafetyMenu({ person, quote, className, onBlocked }: Props): ReactNode {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'block' | 'report'>();
  const ending = { onBlocked, onClose: () => setDialog(undefined) };
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            className={className}
            variant="subtle"
            color="gray"
            aria-label={t('people.block.menu', { name: person.name || t('app.unnamed') })}
          >
            <EllipsisVertical size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<Ban size={16} />} onClick={() => setDialog('block')}>
            {t('people.block.do')}
          </Menu.Item>
          <Menu.Item leftSection={<Flag size={16} />} onClick={() => setDialog('report')}>
            {t('people.report.open')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog === 'block' && <BlockPerson person={person} {...ending} />}
      {dialog === 'report' && <ReportPerson accountId={person.id} quote={quote} {...ending} />}
    </>
  );
}
