import { Stack } from '@mantine/core';
import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Programme } from '#renderer/domain/programme.ts';
import { WithProgramme } from '#renderer/domain/WithProgramme.tsx';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { TalkList } from './TalkList.tsx';
import { useAgenda } from './use-agenda.ts';

/** The profile of a speaker, who need have no account. */
export default function SpeakerPage(): ReactNode {
  return <WithProgramme>{(programme) => <Speaker programme={programme} />}</WithProgramme>;
}

function Speaker({ programme }: { programme: Programme }): ReactNode {
  const { t } = useTranslation();
  const { id_user: id } = useParams();
  const agenda = useAgenda(programme);
  const speaker = programme.speakers.find((known) => String(known.id) === id);
  if (!speaker)
    return (
      <Notice
        icon={UserRoundX}
        title={t('programme.speakers')}
        text={t('error.not_in_programme')}
      />
    );
  return (
    <Page title={speaker.name} text={speaker.headline ?? ''} width={820}>
      <Stack>
        {speaker.biography && <Markdown text={speaker.biography} />}
        <div>
          <TalkList
            talks={programme.talks.filter(({ speakers }) => speakers.includes(speaker))}
            agenda={agenda}
            withDays
            empty={t('programme.rooms.none')}
          />
        </div>
      </Stack>
    </Page>
  );
}
