import {
  Alert,
  Anchor,
  Button,
  Checkbox,
  Container,
  Group,
  Stack,
  Switch,
  Text,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { WithdrawPlacementConsentsDocument } from '#renderer/domain/profile/operations.generated.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { PLACEMENT_CONSENTS } from '#shared/placement.ts';
import { CvPanel, type CandidacyProps } from './CvPanel.tsx';
import {
  GivePlacementConsentsDocument,
  MyCandidacyDocument,
  SavePlacementChoicesDocument,
} from './operations.generated.ts';

const WIDTH = 640;

function ConsentsPanel({ candidacy }: CandidacyProps): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const write = useWrite();
  const { isCurrent, consentedAt, policyVersion } = candidacy;
  const [ticked, setTicked] = useState<string[]>([]);
  const accepted = PLACEMENT_CONSENTS.filter((kind) => ticked.includes(kind));

  const accept = useAction(
    () => write(GivePlacementConsentsDocument, { policyVersion, accepted }),
    'in-place',
  );
  return (
    <Panel title={t('placement.own.consents')} hint={t('placement.own.consentsHint')}>
      <Stack gap="sm">
        {consentedAt && !isCurrent && <Alert color="yellow">{t('placement.own.outdated')}</Alert>}
        {PLACEMENT_CONSENTS.map((kind) =>
          isCurrent ? (
            <Text key={kind} size="sm">
              {t(`placement.own.consent.${kind}`)}
            </Text>
          ) : (
            <Checkbox
              key={kind}
              label={t(`placement.own.consent.${kind}`)}
              checked={ticked.includes(kind)}
              onChange={({ target }) =>
                setTicked(
                  target.checked ? [...ticked, kind] : ticked.filter((other) => other !== kind),
                )
              }
            />
          ),
        )}
        <Anchor component={Link} to="/user/policy" size="sm" underline="always">
          {t('placement.own.policy')}
        </Anchor>
        <ErrorAlert error={accept.error} />
        <Group justify="space-between">
          {isCurrent && consentedAt ? (
            <Text size="sm" fw={600}>
              {t('placement.own.acceptedOn', { day: dayOf(consentedAt) })}
            </Text>
          ) : (
            <Button loading={accept.busy} onClick={() => accept.run()}>
              {t('placement.own.accept')}
            </Button>
          )}
          {consentedAt && (
            <ConfirmButton
              destructive
              label={t('placement.own.withdraw')}
              question={t('placement.own.withdrawQuestion')}
              text={t('placement.own.withdrawText')}
              onConfirm={() => write(WithdrawPlacementConsentsDocument, {})}
            />
          )}
        </Group>
      </Stack>
    </Panel>
  );
}

function ChoicesPanel({ candidacy }: CandidacyProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const save = useAction((choices: { findable?: boolean; availableForWork?: boolean }) =>
    write(SavePlacementChoicesDocument, choices),
  );
  return (
    <Panel title={t('placement.own.visibility')}>
      <Stack>
        <Switch
          label={t('profile.optIns.availableForWork.label')}
          description={t('profile.optIns.availableForWork.text')}
          checked={candidacy.availableForWork}
          onChange={({ target }) => save.run({ availableForWork: target.checked })}
        />
        <Switch
          label={t('placement.own.findable')}
          description={t('placement.own.findableHint')}
          checked={candidacy.findable}
          onChange={({ target }) => save.run({ findable: target.checked })}
        />
      </Stack>
    </Panel>
  );
}

export default function PlacementPage(): ReactNode {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const offerId = Number(params.get('offer'));
  const { data, ...read } = useRead(MyCandidacyDocument, {});
  if (!data) return <Waiting {...read} />;
  const candidacy = data.myCandidacy;
  return (
    <Container size={WIDTH} p={0}>
      <BackLink to="/user" label={t('app.account')} />
      <Page
        title={t('profile.sections.jobPlacement.title')}
        text={t('profile.sections.jobPlacement.text')}
        width={WIDTH}
      >
        <Stack>
          <ConsentsPanel
            key={`${candidacy.consentedAt} ${candidacy.policyVersion}`}
            candidacy={candidacy}
          />
          <CvPanel candidacy={candidacy} />
          <ChoicesPanel candidacy={candidacy} />
          <Group>
            <Button
              component={Link}
              to={offerId ? `/jobs/announces/job_offer/${offerId}` : '/jobs/announces'}
              variant={candidacy.cvSize ? 'filled' : 'default'}
            >
              {t(offerId ? 'placement.offer.back' : 'placement.offers.title')}
            </Button>
          </Group>
        </Stack>
      </Page>
    </Container>
  );
}
