import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import {
  SavePreferencesDocument,
  WithdrawFromStandDocument,
  WithdrawPlacementConsentsDocument,
} from '#renderer/domain/profile/operations.generated.ts';
import type { OwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { OPT_INS } from '#shared/profile.ts';
import { GivenConsentsDocument } from './operations.generated.ts';

/** Each can be withdrawn here, even when its module is off and its own page is closed. */
export function GivenConsents({ profile }: { profile: OwnProfile }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { data, error } = useRead(GivenConsentsDocument, {});
  const consents = [
    ...OPT_INS.filter((optIn) => profile[optIn]).map((optIn) => ({
      what: t(`profile.optIns.${optIn}.label`),
      effect: t('profile.given.optIn'),
      withdraw: () => write(SavePreferencesDocument, { input: { [optIn]: false } }),
    })),
    ...(data?.standsWithMyDetails ?? []).map(({ id, name }) => ({
      what: t('profile.given.stand', { name }),
      effect: t('profile.given.standText'),
      withdraw: () => write(WithdrawFromStandDocument, { standId: id }),
    })),
    ...(data?.myCandidacy.consentedAt
      ? [
          {
            what: t('profile.given.cv'),
            effect: t('placement.own.withdrawText'),
            withdraw: () => write(WithdrawPlacementConsentsDocument, {}),
          },
        ]
      : []),
  ];
  if (consents.length === 0 && !error) return null;
  return (
    <Panel title={t('profile.given.title')}>
      <Stack gap="xs">
        {consents.map(({ what, effect, withdraw }) => (
          <Group key={what} justify="space-between" wrap="nowrap">
            <Text size="sm">{what}</Text>
            <ConfirmButton
              destructive
              size="xs"
              flex="none"
              aria-label={t('profile.given.question', { what })}
              label={t('profile.given.withdraw')}
              question={t('profile.given.question', { what })}
              text={effect}
              onConfirm={withdraw}
            />
          </Group>
        ))}
        <ErrorAlert error={error} />
      </Stack>
    </Panel>
  );
}
