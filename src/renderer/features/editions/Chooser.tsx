import { Alert, Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Page } from '#renderer/ui/Page.tsx';

const WIDTH = 600;

interface Props {
  of: 'changeEvent' | 'changeEdition';
  children: ReactNode;
}

export function Chooser({ of, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { editionName: event } = useSite();
  const { app } = useHost();
  return (
    <Doorway width={WIDTH}>
      <Button
        component={Link}
        to="/"
        variant="default"
        leftSection={<ArrowLeft size={16} />}
        mb="lg"
      >
        {t('app.back')}
      </Button>
      <Page title={t(`site.${of}.title`)} text={t(`site.${of}.text`)} width={WIDTH}>
        {app ? <Alert>{t('site.editions.paired', { event })}</Alert> : children}
      </Page>
    </Doorway>
  );
}
