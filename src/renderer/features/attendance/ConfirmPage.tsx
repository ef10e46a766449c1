import { Alert, Box, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { BadgeCheck, BadgeX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { asHours } from '#shared/attendance/hours.ts';
import { ConfirmCertificateDocument } from './operations.generated.ts';

/** Open to anyone who holds a certificate's code. It lists nobody. */
export default function ConfirmPage(): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useSearchParams();
  const code = query.get('code') ?? '';
  const [typed, setTyped] = useState(code);
  const { data, error, loading } = useRead(ConfirmCertificateDocument, code ? { code } : null);
  const found = typed === code ? data?.confirmCertificate : undefined;
  return (
    <Box component="main" p="lg">
      <Page title={t('attendance.confirm.title')} text={t('attendance.confirm.text')} width={640}>
        <Stack>
          <Group
            component="form"
            align="end"
            gap="xs"
            onSubmit={(event) => {
              event.preventDefault();
              setQuery({ code: typed });
            }}
          >
            <TextInput
              flex="1 1 240px"
              maxLength={100}
              label={t('attendance.confirm.code')}
              value={typed}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <Button type="submit" loading={loading}>
              {t('attendance.confirm.check')}
            </Button>
          </Group>
          <ErrorAlert error={error} />
          {found === null && (
            <Alert color="red" icon={<BadgeX />}>
              {t('attendance.confirm.no')}
            </Alert>
          )}
          {found && (
            <Alert color="green" icon={<BadgeCheck />}>
              <Text fw={700}>{t('attendance.confirm.yes', { name: found.name })}</Text>
              <Text>{[found.course, found.event].filter(Boolean).join(' · ')}</Text>
              {found.minutes !== null && (
                <Text>
                  {t('attendance.confirm.earned', {
                    hours: asHours(found.minutes),
                    credits: found.credits,
                  })}
                </Text>
              )}
            </Alert>
          )}
        </Stack>
      </Page>
    </Box>
  );
}
