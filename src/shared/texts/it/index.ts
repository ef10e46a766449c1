import app from './app.json' with { type: 'json' };
import checkpoints from './checkpoints.json' with { type: 'json' };
import cli from './cli.json' with { type: 'json' };
import dashboard from './dashboard.json' with { type: 'json' };
import designer from './designer.json' with { type: 'json' };
import desk from './desk.json' with { type: 'json' };
import error from './error.json' with { type: 'json' };
import field from './field.json' with { type: 'json' };
import firstRun from './first-run.json' with { type: 'json' };
import guestList from './guest-list.json' with { type: 'json' };
import kiosk from './kiosk.json' with { type: 'json' };
import network from './network.json' with { type: 'json' };
import printer from './printer.json' with { type: 'json' };
import readiness from './readiness.json' with { type: 'json' };
import review from './review.json' with { type: 'json' };
import scanner from './scanner.json' with { type: 'json' };
import signIn from './sign-in.json' with { type: 'json' };
import stations from './stations.json' with { type: 'json' };

export const it = {
  app,
  checkpoints,
  cli,
  dashboard,
  designer,
  desk,
  firstRun,
  guestList,
  kiosk,
  network,
  printer,
  readiness,
  review,
  scanner,
  signIn,
  stations,
  error: {
    ...error,
    ...checkpoints.errors,
    ...dashboard.errors,
    ...designer.errors,
    ...desk.errors,
    ...kiosk.errors,
    ...network.errors,
    ...readiness.errors,
    ...review.errors,
    ...scanner.errors,
    ...stations.errors,
  },
  field: {
    ...field,
    ...checkpoints.fields,
    ...dashboard.fields,
    ...desk.fields,
    ...kiosk.fields,
    ...network.fields,
    ...readiness.fields,
    ...review.fields,
    ...stations.fields,
  },
};
