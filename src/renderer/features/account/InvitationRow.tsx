import { Button, Group, Modal, Text, Textarea } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import {
  CreateInvitationLinkDocument,
  InviteStaffDocument,
  WithdrawInvitationDocument,
  type StaffListQuery,
} from './operations.generated.ts';
import { Row } from './Row.tsx';

interface Props {
  invitation: StaffListQuery['staffInvitations'][number];
}

export function InvitationRow({ invitation }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { app } = useHost();
  const timeOf = useEventTime();
  const [link, setLink] = useState<string>();
  const { id, email, role, expired } = invitation;
  const show = useAction(async () => {
    const made = await write(CreateInvitationLinkDocument, { id });
    const { href, pathname, hash } = new URL(made.createInvitationLink);
    // The address that the admin's browser is using is one that works at the venue.
    setLink(app ? href : location.origin + pathname + hash);
  });
  const resend = useAction(async () => {
    await write(InviteStaffDocument, { email, role });
    notifications.show({ message: t('account.staff.resent') });
  });
  const life = expired
    ? t('account.codes.state.expired')
    : t('account.until', { time: timeOf(invitation.expiresAt) });
  return (
    <Row title={email} detail={`${t(`account.role.${role}`)} · ${life}`}>
      {!expired && (
        <Button size="xs" variant="default" loading={show.busy} onClick={() => show.run()}>
          {t('account.staff.getLink')}
        </Button>
      )}
      <Button size="xs" variant="default" loading={resend.busy} onClick={() => resend.run()}>
        {t('app.sendAgain')}
      </Button>
      <ConfirmButton
        destructive
        size="xs"
        label={t('account.staff.withdraw')}
        question={t('account.staff.withdrawOne', { email })}
        text={t('account.staff.withdrawText')}
        onConfirm={() => write(WithdrawInvitationDocument, { id })}
      />
      {link && <LinkDialog link={link} email={email} onClose={() => setLink(undefined)} />}
    </Row>
  );
}

function LinkDialog(props: { link: string; email: string; onClose: () => void }): ReactNode {
  const { link, email, onClose } = props;
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  function copy(): void {
    field.current?.select();
    // The clipboard API is denied in the desktop app, and absent on plain HTTP.
    if (document.execCommand('copy')) notifications.show({ message: t('account.staff.copied') });
  }
  return (
    <Modal
      opened
      size="lg"
      withCloseButton={false}
      title={<b>{t('account.staff.linkTitle')}</b>}
      onClose={onClose}
    >
      <Text size="sm" mb="sm">
        {t('account.staff.linkText', { email })}
      </Text>
      <Textarea
        ref={field}
        aria-label={t('account.staff.linkTitle')}
        value={link}
        autosize
        readOnly
      />
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" onClick={onClose}>
          {t('app.close')}
        </Button>
        <Button onClick={copy}>{t('account.staff.copy')}</Button>
      </Group>
    </Modal>
  );
}
