import { Button, Checkbox } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { STAFF_ROLES } from '#shared/accounts.ts';
import { SetStaffRolesDocument, type StaffListQuery } from '#shared/generated/graphql.ts';
import type { Role } from '#shared/roles.ts';
import { Row } from './Row.tsx';

interface Props {
  member: StaffListQuery['staffAccounts'][number];
}

export function StaffRow({ member }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [draft, setDraft] = useState<Role[]>();
  const name = member.name || member.email;
  async function setRoles(roles: Role[]): Promise<void> {
    await write(SetStaffRolesDocument, { accountId: member.id, roles });
  }

  const held = member.roles.map((role) => t(`account.role.${role}`)).join(', ');
  return (
    <Row title={name} detail={member.name ? `${held} · ${member.email}` : held}>
      <Button size="xs" variant="default" onClick={() => setDraft(member.roles)}>
        {t('account.staff.change')}
      </Button>
      <ConfirmButton
        destructive
        size="xs"
        label={t('account.staff.remove')}
        question={t('account.staff.removeOne', { name })}
        text={t('account.staff.removeText')}
        onConfirm={() => setRoles([])}
      />
      {draft && (
        <FormDialog
          title={t('account.staff.rolesOf', { name })}
          verb={t('app.save')}
          onSubmit={() => setRoles(draft)}
          onClose={() => setDraft(undefined)}
        >
          {STAFF_ROLES.map((role) => (
            <Checkbox
              key={role}
              label={t(`account.role.${role}`)}
              description={t(`account.roleHint.${role}`)}
              checked={draft.includes(role)}
              onChange={({ currentTarget: { checked } }) =>
                setDraft(checked ? [...draft, role] : draft.filter((other) => other !== role))
              }
            />
          ))}
        </FormDialog>
      )}
    </Row>
  );
}
