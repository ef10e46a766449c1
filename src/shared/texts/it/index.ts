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

export const it = { app, cli, desk, error, field, firstRun, guestList, kiosk, printer, signIn };
