import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { redeemInput } from '#shared/accounts.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { CodeField } from './fields.tsx';
import { RedeemCodeDocument } from './operations.generated.ts';
import { TicketOrCode } from './TicketOrCode.tsx';

export function RedeemCode(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { editionName } = useSite();
  const form = useCheckedForm({ accreditationCode: query.get('code') ?? '' }, redeemInput);
  async function submit(): Promise<void> {
    await write(RedeemCodeDocument, { ...form.values });
    await navigate('/', { replace: true });
  }
  return (
    <AccountDoor title={t('account.redeem.title', { event: editionName })}>
      <TicketOrCode first="code">
        <Form verb={t('account.redeem.submit')} form={form} onSubmit={submit}>
          <CodeField form={form} />
        </Form>
      </TicketOrCode>
    </AccountDoor>
  );
}
