// All that the sign-in page can say, so that a phone's first page need not fetch the rest.
import app from './app.json' with { type: 'json' };
import error from './error.json' with { type: 'json' };
import field from './field.json' with { type: 'json' };
import signIn from './sign-in.json' with { type: 'json' };

export const door = { app, error, field, signIn };
