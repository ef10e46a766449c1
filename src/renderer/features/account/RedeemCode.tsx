import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { redeemInput } from '#shared/accounts.ts';
import { RedeemCodeDocument } from '#shared/generated/graphql.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { AccountForm, CodeField } from './AccountForm.tsx';
import { TicketOrCode } from './TicketOrCode.tsx';

export function RedeemCode(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { editionName } = useSite();
  const form = useForm({
    initialValues: { accreditationCode: query.get('code') ?? '' },
    validate: useValidator(redeemInput),
  });
  const submit = useAction(async () => {
    await write(RedeemCodeDocument, { ...form.values });
    await navigate('/', { replace: true });
  }, 'in-place');
  return (
    <AccountDoor title={t('account.redeem.title', { event: editionName })}>
      <TicketOrCode first="code">
        <AccountForm
          verb={t('account.redeem.submit')}
          action={submit}
          onSubmit={form.onSubmit(() => submit.run())}
        >
          <CodeField form={form} />
        </AccountForm>
      </TicketOrCode>
    </AccountDoor>
  );
}
