import { Box, Container } from '@mantine/core';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { AskedOffer } from './AskedOffer.tsx';
import { CandidateGrid } from './Candidates.tsx';
import { JobApplicantsDocument, JobPostDocument } from './operations.generated.ts';

const WIDTH = 1000;

export default function ApplicantsPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  return (
    <AskedOffer query={JobPostDocument}>
      {({ jobPost: { id: postId, jobTitle } }) => (
        <Container size={WIDTH} p={0} style={{ overflowWrap: 'anywhere' }}>
          <BackLink to={`/jobs/manager/job_post/${postId}`} label={t('placement.offer.back')} />
          <Page title={t('placement.applicants.title')} text={jobTitle} width={WIDTH}>
            <PagedList
              query={JobApplicantsDocument}
              variables={{ editionId, postId }}
              empty={<Empty icon={Inbox} text={t('placement.applicants.none')} />}
            >
              {(candidates) => (
                <>
                  <Box mb="md">
                    <ExportMenu
                      table="applicants"
                      params={{ postId: String(postId) }}
                      label={t('placement.manager.export')}
                    />
                  </Box>
                  <CandidateGrid candidates={candidates} />
                </>
              )}
            </PagedList>
          </Page>
        </Container>
      )}
    </AskedOffer>
  );
}
