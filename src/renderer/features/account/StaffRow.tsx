import { Button, Checkbox } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { STAFF_ROLES } from '#shared/accounts.ts';
import { ROLES } from '#shared/roles.ts';
import { SetStaffRolesDocument, type StaffListQuery } from './operations.generated.ts';
import { Row } from './Row.tsx';

interface Props {
  member: StaffListQuery['staffAccounts'][number];
}

const rolesSchema = z.object({ roles: z.array(z.enum(ROLES)) });

function RolesDialog({ member, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ roles: member.roles }, rolesSchema);
  const { roles } = form.values;
  return (
    <FormDialog
      title={t('account.staff.rolesOf', { name: member.name || member.email })}
      verb={t('app.save')}
      form={form}
      onSubmit={() =>
        write(SetStaffRolesDocument, { accountId: member.id, roles, was: form.edit().was })
      }
      onClose={onClose}
    >
      {STAFF_ROLES.map((role) => (
        <Checkbox
          key={role}
          label={t(`account.role.${role}`)}
          description={t(`account.roleHint.${role}`)}
          checked={roles.includes(role)}
          onChange={({ currentTarget: { checked } }) =>
            form.setValues({
              roles: checked ? [...roles, role] : roles.filter((other) => other !== role),
            })
          }
        />
      ))}
    </FormDialog>
  );
}

export function StaffRow({ member }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [isEditing, setEditing] = useState(false);
  const name = member.name || member.email;
  const held = member.roles.map((role) => t(`account.role.${role}`)).join(', ');
  return (
    <Row title={name} detail={member.name ? `${held} · ${member.email}` : held}>
      <Button size="xs" variant="default" onClick={() => setEditing(true)}>
        {t('account.staff.change')}
      </Button>
      <ConfirmButton
        destructive
        size="xs"
        label={t('account.staff.remove')}
        question={t('account.staff.removeOne', { name })}
        text={t('account.staff.removeText')}
        onConfirm={() => write(SetStaffRolesDocument, { accountId: member.id, roles: [] })}
      />
      {isEditing && <RolesDialog member={member} onClose={() => setEditing(false)} />}
    </Row>
  );
}
