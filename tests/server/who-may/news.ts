import { ACCOUNTS, MEMBERS, type WhoMay } from '#support/who-may.ts';

const NOTHING = 'editionId: 1, id: 999';
const DRAFT = '{ kind: news, status: draft, title: "", message: "" }';
const DEVICE = '{ IdSite: 1, IdSubscription: "", UserAgent: "" }';

export default [
  ['query { news(editionId: 1) { next } }', MEMBERS],
  [`query { newsItem(${NOTHING}) { id } }`, MEMBERS],
  ['query { newsFeeds(editionId: 1) { id } }', MEMBERS],
  ['query { unreadNotifications(editionId: 1) { newsIds } }', MEMBERS],
  ['mutation { markNewsRead(editionId: 1) }', MEMBERS],
  ['subscription { newsPublished(editionId: 1) { id } }', MEMBERS, 'news:1'],
  ['query { inbox(editionId: 1) { next } }', MEMBERS],
  ['mutation { markInboxRead(editionId: 1) }', MEMBERS],
  ['subscription { noticeArrived(editionId: 1) { title } }', MEMBERS],
  ['query { pushKey }', ACCOUNTS],
  [`mutation { addSitePush(input: ${DEVICE}) { AllowDevice } }`, ACCOUNTS],
  ['mutation { removePushDevice(SubscriptionId: "") }', ACCOUNTS],
  ['query { announcements(editionId: 1, kind: push) { next } }', ['admin']],
  [`query { announcement(${NOTHING}) { id } }`, ['admin']],
  ['query { announcementReach(editionId: 1) }', ['admin']],
  ['query { newsAreas(editionId: 1) { id } }', ['admin']],
  [`mutation { saveAnnouncement(editionId: 1, input: ${DRAFT}) }`, ['admin']],
  [`mutation { sendAnnouncement(${NOTHING}) }`, ['admin']],
  [`mutation { deleteAnnouncement(${NOTHING}) }`, ['admin']],
  ['mutation { saveNewsArea(editionId: 1, name: "") }', ['admin']],
  [`mutation { deleteNewsArea(${NOTHING}) }`, ['admin']],
] satisfies WhoMay;
