import { webPushJob } from '#server/app/notifications/web-push.ts';
import { sweepPictureJob } from './pictures.ts';
import { announceJob, publishDueJob } from './sending.ts';

export const NEWS_JOBS = {
  'publish-announcement': publishDueJob,
  announce: announceJob,
  'web-push': webPushJob,
  'news-picture': sweepPictureJob,
};
