import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { MailMeForm } from './MailMeForm.tsx';
import { ResetPasswordDocument } from './operations.generated.ts';

export default function RecoverPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { groupId } = useSite();
  return (
    <AccountDoor title={t('account.recover.title')} text={t('account.recover.text')}>
      <MailMeForm
        purpose="recover"
        send={(request) => write(ResetPasswordDocument, { groupId, ...request })}
      />
    </AccountDoor>
  );
}
