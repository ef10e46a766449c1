import { Checkbox, NumberInput, Select, SimpleGrid } from '@mantine/core';
import { Stack, Switch, Textarea } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { KIOSK_LIMITS, kioskChoicesInput } from '#shared/kiosk.ts';
import { toChoices, toDraft, type Settings } from './draft.ts';
import { SaveKioskOptionsDocument } from './operations.generated.ts';
import { PolicyVersions } from './PolicyVersions.tsx';

type Toggle =
  'lookup' | 'selfRegister' | 'askPolicy' | 'askSharing' | 'confirmBadge' | 'printOnly' | 'reprint';

interface Props {
  settings: Settings;
}

export function OptionsForm({ settings }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(toDraft(settings), kioskChoicesInput, { toInput: toChoices });
  async function save(): Promise<void> {
    await write(SaveKioskOptionsDocument, form.edit());
    form.discard();
    notifications.show({ message: t('kiosk.options.saved') });
  }

  const toggle = (name: Toggle): ReactNode => (
    <Switch
      label={t(`kiosk.options.${name}`)}
      description={t(`kiosk.options.${name}Hint`)}
      {...form.getInputProps(name, { type: 'checkbox' })}
    />
  );
  const { lookup, selfRegister, askPolicy } = form.values;

  return (
    <Form form={form} verb={t('app.save')} button={{ ml: 'auto' }} onSubmit={save}>
      <Panel title={t('kiosk.options.withoutTicket')}>
        <Stack>
          {toggle('lookup')}
          {lookup && (
            <Checkbox
              label={t('kiosk.options.lookupRisk')}
              {...form.getInputProps('lookupRiskAccepted', { type: 'checkbox' })}
            />
          )}
          {toggle('selfRegister')}
          {selfRegister && (
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <Select
                label={t('kiosk.options.ticketType')}
                placeholder={t('kiosk.options.noType')}
                data={settings.ticketTypes.map(({ id, name }) => ({
                  value: String(id),
                  label: name,
                }))}
                {...form.getInputProps('ticketTypeId')}
              />
              <Select
                label={t('kiosk.options.afterwards')}
                allowDeselect={false}
                data={(['valid', 'pending'] as const).map((value) => ({
                  value,
                  label: t(`kiosk.options.status.${value}`),
                }))}
                {...form.getInputProps('status')}
              />
            </SimpleGrid>
          )}
        </Stack>
      </Panel>

      <Panel title={t('kiosk.options.questions')} hint={t('kiosk.options.questionsHint')}>
        <Stack>
          {toggle('askPolicy')}
          {askPolicy &&
            (['english', 'italian'] as const).map((language) => (
              <Textarea
                key={language}
                label={t(`field.${language}`)}
                autosize
                minRows={3}
                maxRows={12}
                {...form.getInputProps(`policy.${language}`)}
              />
            ))}
          <PolicyVersions versions={settings.policyVersions} />
          {toggle('askSharing')}
          {toggle('confirmBadge')}
        </Stack>
      </Panel>

      <Panel title={t('kiosk.options.behaviour')}>
        <Stack>
          {toggle('printOnly')}
          {toggle('reprint')}
          <NumberInput
            maw={380}
            label={t('kiosk.options.timeout')}
            description={t('kiosk.options.timeoutHint', KIOSK_LIMITS.timeoutSeconds)}
            allowDecimal={false}
            hideControls
            {...form.getInputProps('timeoutSeconds')}
          />
        </Stack>
      </Panel>
    </Form>
  );
}
