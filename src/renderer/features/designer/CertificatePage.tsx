import { Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CERTIFICATE_FIELDS, standardCertificate } from '#shared/attendance/certificate.ts';
import type { BadgeTemplate } from '#shared/badge/template.ts';
import type { Was } from '#shared/edits.ts';
import { DEFAULT_RESOLUTION } from '#shared/printer-settings.ts';
import type { Designs } from './designs.ts';
import {
  BadgeDesignsDocument,
  CertificateTemplateDocument,
  SetCertificateTemplateDocument,
} from './operations.generated.ts';
import { Properties } from './Properties.tsx';
import { Saving } from './Saving.tsx';
import classes from './Stage.module.css';
import { Stage } from './Stage.tsx';
import { ElementList } from './Stock.tsx';
import { Tools } from './Tools.tsx';
import { useEditor } from './use-editor.ts';
import { usePreview } from './use-preview.ts';

export default function CertificatePage(): ReactNode {
  const courseId = Number(useSearchParams()[0].get('course')) || null;
  const badges = useRead(BadgeDesignsDocument, {}, { steady: true });
  const own = useRead(CertificateTemplateDocument, { courseId }, { steady: true });
  if (!badges.data) return <Waiting {...badges} />;
  if (!own.data) return <Waiting {...own} />;
  return (
    <Certificate
      key={courseId}
      courseId={courseId}
      designs={badges.data.badgeDesigns}
      stored={own.data.certificateTemplate}
    />
  );
}

function Certificate(props: {
  courseId: number | null;
  designs: Designs;
  stored: BadgeTemplate | null;
}): ReactNode {
  const { courseId, designs } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const [saved, setSaved] = useState(props.stored);
  const [standard] = useState(() => standardCertificate(t, courseId !== null));
  const [snaps, setSnaps] = useState(true);
  const editor = useEditor(saved ?? standard);
  const [help, side] = [useId(), useRef<HTMLDivElement>(null)];
  const { preview, error } = usePreview(
    editor.template,
    designs.samples[0]?.ticketId,
    DEFAULT_RESOLUTION,
  );
  const columns = [...Object.keys(CERTIFICATE_FIELDS), ...designs.columns];

  async function save(template: BadgeTemplate, was: Was): Promise<void> {
    await write(SetCertificateTemplateDocument, { courseId, template, was });
    setSaved(template);
    notifications.show({ message: t('designer.certificate.saved') });
  }

  return (
    <Page
      title={t('designer.certificate.title')}
      text={t('designer.certificate.text')}
      width={1280}
    >
      <Group mb="md">
        <Saving
          editor={editor}
          began={saved}
          status={t(saved ? 'designer.certificate.own' : 'designer.certificate.standard')}
          onSave={save}
        />
      </Group>
      <div className={classes.columns}>
        <Paper component="section" aria-label={t('designer.preview')} withBorder p="sm">
          <Stack gap="sm">
            <Tools {...{ editor, columns, snaps }} onSnaps={setSnaps} />
            <Stage
              {...{ editor, preview, columns, snaps, help }}
              onOpen={() => side.current?.querySelector<HTMLElement>('input, select')?.focus()}
            />
            <ErrorAlert error={error} />
            <Text id={help} size="xs" c="dimmed" visibleFrom="sm">
              {t('designer.keys')}
            </Text>
          </Stack>
        </Paper>
        <Stack ref={side}>
          {editor.element && (
            <Properties key={editor.selected} element={editor.element} {...{ editor, columns }} />
          )}
          <ElementList {...{ editor, columns }} />
        </Stack>
      </div>
    </Page>
  );
}
