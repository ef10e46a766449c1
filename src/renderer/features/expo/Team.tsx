import { Anchor, Badge, Button, Checkbox, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useModule } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { teamMemberInput } from '#shared/expo.ts';
import { Line } from './Line.tsx';
import type { OfficeProps } from './office-props.ts';
import {
  AddToStandTeamDocument,
  RemoveFromStandTeamDocument,
  SetStandManagerDocument,
  type StandTeammateFragment,
  WithdrawStandInvitationDocument,
} from './stands.generated.ts';

type Add = (member: { email: string; isManager: boolean }) => Promise<void>;

function AddDialog({ add, onClose }: { add: Add; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const form = useCheckedForm({ email: '', isManager: false as boolean }, teamMemberInput);
  return (
    <FormDialog
      title={t('expo.team.add')}
      verb={t('expo.team.addVerb')}
      form={form}
      onSubmit={() => add(form.values)}
      onClose={onClose}
    >
      <Text size="sm">{t('expo.team.addText')}</Text>
      <TextInput
        data-autofocus
        type="email"
        label={t('field.email')}
        {...form.getInputProps('email')}
      />
      <Checkbox
        label={t('expo.team.manager')}
        description={t('expo.team.managerHint')}
        {...form.getInputProps('isManager', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}

function Mate({
  mate,
  add,
  standOffice: { mayEdit },
  ids,
}: OfficeProps & { mate: StandTeammateFragment; add: Add }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const write = useWrite();
  const { accountId, invitationId, email, isManager } = mate;
  const isSelf = useViewer().id === accountId;
  const name = mate.name || email;
  const change = useAction(() =>
    accountId
      ? write(SetStandManagerDocument, { ...ids, accountId, isManager: !isManager })
      : add({ email, isManager }),
  );

  async function remove(): Promise<void> {
    if (!accountId)
      await write(WithdrawStandInvitationDocument, { ...ids, invitationId: invitationId ?? 0 });
    else await write(RemoveFromStandTeamDocument, { ...ids, accountId });
    if (isSelf) await navigate('/');
  }
  const otherRank = isManager ? 'demote' : 'promote';

  return (
    <Line title={name} detail={mate.name && email}>
      {isManager && <Badge>{t('expo.team.manager')}</Badge>}
      {!accountId && (
        <Badge variant="default">
          {t(mate.expired ? 'expo.team.expired' : 'expo.team.invited')}
        </Badge>
      )}
      {mayEdit && (
        <Button size="xs" variant="default" loading={change.busy} onClick={() => change.run()}>
          {t(`expo.team.${accountId ? otherRank : 'resend'}`)}
        </Button>
      )}
      {(mayEdit || isSelf) && (
        <ConfirmButton
          destructive
          size="xs"
          label={t(isSelf ? 'expo.team.leave' : 'expo.remove')}
          question={isSelf ? t('expo.team.leaveQuestion') : t('expo.team.removeQuestion', { name })}
          text={t(isSelf ? 'expo.team.leaveText' : 'expo.team.removeText')}
          onConfirm={remove}
        />
      )}
    </Line>
  );
}

export function Team(props: OfficeProps): ReactNode {
  const {
    stand,
    standOffice: { team, mayEdit },
    ids,
  } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const viewer = useViewer();
  const hasMeetings = useModule('MEETING');
  const [adding, dialog] = useDisclosure();
  const add: Add = async (member) => {
    const { addToStandTeam: joined } = await write(AddToStandTeamDocument, {
      ...ids,
      ...member,
    });
    const message = t(joined ? 'expo.team.joined' : 'expo.team.sent', { email: member.email });
    notifications.show({ color: 'teal', message });
  };

  return (
    <Panel title={t('expo.tabs.team')} hint={t('expo.team.hint')}>
      {hasMeetings &&
        stand.staff.some(
          ({ person, acceptsMeetings }) => person.id === viewer.id && !acceptsMeetings,
        ) && (
          <Anchor
            component={Link}
            to="/user/appointments"
            display="block"
            size="sm"
            fw={600}
            mb="sm"
          >
            {t('expo.team.meetings')}
          </Anchor>
        )}
      {team.length === 0 && <Text>{t('expo.team.none')}</Text>}
      {team.map((mate) => (
        <Mate key={mate.email} {...props} mate={mate} add={add} />
      ))}
      {mayEdit && (
        <Button mt="xs" leftSection={<UserPlus size={16} />} onClick={dialog.open}>
          {t('expo.team.add')}
        </Button>
      )}
      {adding && <AddDialog add={add} onClose={dialog.close} />}
    </Panel>
  );
}
