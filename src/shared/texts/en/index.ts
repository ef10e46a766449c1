import app from './app.json' with { type: 'json' };
import cli from './cli.json' with { type: 'json' };
import desk from './desk.json' with { type: 'json' };
import error from './error.json' with { type: 'json' };
import field from './field.json' with { type: 'json' };
import firstRun from './first-run.json' with { type: 'json' };
import guestList from './guest-list.json' with { type: 'json' };
import kiosk from './kiosk.json' with { type: 'json' };
import printer from './printer.json' with { type: 'json' };
import signIn from './sign-in.json' with { type: 'json' };
import designer from './designer.json' with { type: 'json' };
import designerError from './designer-error.json' with { type: 'json' };
import scanner from './scanner.json' with { type: 'json' };
import scannerError from './scanner-error.json' with { type: 'json' };

export const en = {
  app,
  cli,
  designer,
  desk,
  error: { ...error, ...designerError, ...scannerError },
  field,
  firstRun,
  guestList,
  kiosk,
  printer,
  scanner,
  signIn,
};
