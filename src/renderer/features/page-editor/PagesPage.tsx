import { Anchor, Badge, Button, Group, Paper, Stack } from '@mantine/core';
import { Files, FileText, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useModule } from '#renderer/domain/site.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { RowButtons } from '#renderer/ui/RowButtons.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { PAGE_KINDS, PAGE_LIMITS } from '#shared/pages.ts';
import {
  EditedPagesDocument,
  OrderCustomPagesDocument,
  PageDraftDocument,
  type EditedPagesQuery,
} from './operations.generated.ts';
import { PageEditor } from './PageEditor.tsx';

type Entry = EditedPagesQuery['customPages'][number];

const ICONS = { text: <FileText size={18} aria-hidden />, people: <Users size={18} aria-hidden /> };

function PageList(): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const peopleAreOn = useModule('PEOPLE_PAGE');
  const order = useAction(async (next: Entry[]) => {
    await write(OrderCustomPagesDocument, { ids: next.map(({ id }) => id) });
  });
  const { data, ...read } = useRead(EditedPagesDocument, { locale: i18n.language });
  if (!data) return <Waiting {...read} />;
  const pages = data.customPages;
  return (
    <Page title={t('app.menu.pages')} text={t('office.pages.text')} width={900}>
      <Stack gap="xs">
        <Group gap="xs" mb="xs">
          {PAGE_KINDS.map((kind) => (
            <Button
              key={kind}
              component={Link}
              to={`/admin/pages/${kind}`}
              variant={kind === 'text' ? 'filled' : 'default'}
              leftSection={ICONS[kind]}
            >
              {t(`office.pages.add.${kind}`)}
            </Button>
          ))}
        </Group>
        {pages.length === 0 && (
          <Notice icon={Files} title={t('office.pages.none')} text={t('office.pages.noneText')} />
        )}
        {pages.map(({ id, kind, title, inMenu }, at) => (
          <Paper key={id} withBorder p="sm">
            <Group gap="xs">
              {ICONS[kind]}
              <Anchor
                component={Link}
                to={`/admin/pages/${id}`}
                fw={650}
                miw={0}
                style={{ overflowWrap: 'anywhere' }}
              >
                {title}
              </Anchor>
              {!inMenu && <Badge variant="default">{t('office.pages.notInMenu')}</Badge>}
              {kind === 'people' && !peopleAreOn && (
                <Badge variant="default">{t('office.pages.moduleOff')}</Badge>
              )}
              <RowButtons
                name={title}
                items={pages}
                at={at}
                removable={false}
                onChange={order.run}
                onEdit={() => void navigate(`/admin/pages/${id}`)}
              />
            </Group>
          </Paper>
        ))}
      </Stack>
    </Page>
  );
}

/** The list, a page by its id, or a new one by its kind. */
export default function PagesPage(): ReactNode {
  const { id: named = '' } = useParams();
  const kind = PAGE_KINDS.find((known) => known === named);
  if (kind) {
    const page = { kind, inMenu: true, position: PAGE_LIMITS.position, texts: [], people: [] };
    return <PageEditor key={kind} page={page} />;
  }
  return /^\d{1,9}$/.test(named) ? <Stored key={named} id={Number(named)} /> : <PageList />;
}

function Stored({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const { data, ...read } = useRead(PageDraftDocument, { id });
  if (!data) return <Waiting {...read} />;
  if (data.pageDraft) return <PageEditor id={id} page={data.pageDraft} />;
  return <Notice icon={Files} title={t('site.noPage')} text={t('error.no_longer_there')} />;
}
