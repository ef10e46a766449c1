import account from './account.json' with { type: 'json' };
import app from './app.json' with { type: 'json' };
import attendees from './attendees.json' with { type: 'json' };
import checkpoints from './checkpoints.json' with { type: 'json' };
import cli from './cli.json' with { type: 'json' };
import dashboard from './dashboard.json' with { type: 'json' };
import designer from './designer.json' with { type: 'json' };
import desk from './desk.json' with { type: 'json' };
import error from './error.json' with { type: 'json' };
import field from './field.json' with { type: 'json' };
import firstRun from './first-run.json' with { type: 'json' };
import guestList from './guest-list.json' with { type: 'json' };
import imports from './imports.json' with { type: 'json' };
import kiosk from './kiosk.json' with { type: 'json' };
import mail from './mail.json' with { type: 'json' };
import network from './network.json' with { type: 'json' };
import office from './office.json' with { type: 'json' };
import news from './news.json' with { type: 'json' };
import onboarding from './onboarding.json' with { type: 'json' };
import printer from './printer.json' with { type: 'json' };
import profile from './profile.json' with { type: 'json' };
import programme from './programme.json' with { type: 'json' };
import programmeImport from './programme-import.json' with { type: 'json' };
import readiness from './readiness.json' with { type: 'json' };
import review from './review.json' with { type: 'json' };
import scanner from './scanner.json' with { type: 'json' };
import search from './search.json' with { type: 'json' };
import signIn from './sign-in.json' with { type: 'json' };
import site from './site.json' with { type: 'json' };
import stations from './stations.json' with { type: 'json' };
import overview from './overview.json' with { type: 'json' };
import audit from './audit.json' with { type: 'json' };
import backup from './backup.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import people from './people.json' with { type: 'json' };
import chat from './chat.json' with { type: 'json' };
import meetings from './meetings.json' with { type: 'json' };
import video from './video.json' with { type: 'json' };
import expo from './expo.json' with { type: 'json' };
import leads from './leads.json' with { type: 'json' };
import placement from './placement.json' with { type: 'json' };

export const it = {
  account,
  app,
  attendees,
  checkpoints,
  cli,
  dashboard,
  designer,
  desk,
  firstRun,
  guestList,
  imports,
  kiosk,
  mail,
  network,
  office,
  news,
  onboarding,
  printer,
  profile,
  programme,
  programmeImport,
  readiness,
  review,
  scanner,
  search,
  signIn,
  site,
  stations,
  overview,
  audit,
  backup,
  shell,
  people,
  chat,
  meetings,
  video,
  expo,
  leads,
  placement,
  error: {
    ...error,
    ...account.errors,
    ...attendees.errors,
    ...checkpoints.errors,
    ...dashboard.errors,
    ...designer.errors,
    ...desk.errors,
    ...imports.errors,
    ...kiosk.errors,
    ...mail.errors,
    ...network.errors,
    ...office.errors,
    ...news.errors,
    ...onboarding.errors,
    ...profile.errors,
    ...programme.errors,
    ...programmeImport.errors,
    ...readiness.errors,
    ...review.errors,
    ...scanner.errors,
    ...search.errors,
    ...site.errors,
    ...stations.errors,
    ...backup.errors,
    ...people.errors,
    ...chat.errors,
    ...meetings.errors,
    ...video.errors,
    ...expo.errors,
    ...leads.errors,
    ...placement.errors,
  },
  field: {
    ...field,
    ...account.fields,
    ...attendees.fields,
    ...checkpoints.fields,
    ...dashboard.fields,
    ...desk.fields,
    ...kiosk.fields,
    ...mail.fields,
    ...network.fields,
    ...office.fields,
    ...news.fields,
    ...onboarding.fields,
    ...profile.fields,
    ...programme.fields,
    ...programmeImport.fields,
    ...readiness.fields,
    ...review.fields,
    ...search.fields,
    ...site.fields,
    ...stations.fields,
    ...backup.fields,
    ...people.fields,
    ...chat.fields,
    ...meetings.fields,
    ...video.fields,
    ...expo.fields,
    ...leads.fields,
    ...placement.fields,
  },
};
