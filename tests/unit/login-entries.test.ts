import { expect, test } from 'vitest';
import { desktopEntry, launchAgent } from '#main/shell/login-entries.ts';

test('a folder with an awkward name stays one argument of a login entry', () => {
  const command = ['/opt/foyer', '--data=/a "b" $c 5% <d>\\\ne'];
  expect(desktopEntry(command).split('\n')).toContain(
    String.raw`Exec="/opt/foyer" "--data=/a \\"b\\" \\$c 5%% <d>\\\\\ne"`,
  );
  expect(launchAgent('foyer', command)).toContain('5% &lt;d&gt;');
});
