import { Accordion, Checkbox, Stack, Switch, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { MarkdownField } from '#renderer/ui/MarkdownField.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { SiteDraft, SiteSetup } from './drafts.ts';

export function PolicyFields({ form, setup }: { form: SiteDraft; setup: SiteSetup }): ReactNode {
  const { t, i18n } = useTranslation();
  const { timezone: timeZone } = useSite();
  const days = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'long', timeZone });
  return (
    <Stack>
      <Panel
        title={t('office.policy.title', { version: setup.policyVersion })}
        hint={t('office.policy.hint')}
      >
        <Stack>
          {(['policyEnglish', 'policyItalian'] as const).map((name) => (
            <MarkdownField
              key={name}
              label={t(`field.${name}`)}
              rows={5}
              {...form.getInputProps(name)}
            />
          ))}
          <TextInput type="url" label={t('field.policyUrl')} {...form.getInputProps('policyUrl')} />
          <Checkbox
            label={t('office.policy.askAgain')}
            description={t('office.policy.askAgainHint')}
            {...form.getInputProps('askAgain', { type: 'checkbox' })}
          />
        </Stack>
      </Panel>
      <Panel title={t('office.policy.cookies')} hint={t('office.policy.cookiesHint')}>
        <Switch
          label={t('field.thirdPartyRequired')}
          {...form.getInputProps('thirdPartyRequired', { type: 'checkbox' })}
        />
      </Panel>
      {setup.pastPolicies.length > 0 && (
        <Panel title={t('office.policy.past')}>
          <Accordion>
            {setup.pastPolicies.map(({ version, english, italian, url, replacedAt }) => (
              <Accordion.Item key={version} value={version}>
                <Accordion.Control>
                  {t('office.policy.until', { version, day: days.format(Date.parse(replacedAt)) })}
                </Accordion.Control>
                <Accordion.Panel>
                  <Markdown text={[english, italian].filter(Boolean).join('\n\n---\n\n')} />
                  <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                    {english || italian || url ? url : t('office.policy.none')}
                  </Text>
                </Accordion.Panel>
              </Accordion.Item>
            ))}
          </Accordion>
        </Panel>
      )}
    </Stack>
  );
}
