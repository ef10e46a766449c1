// The files that start a command at login, on systems that have no call for it.

/** By the Desktop Entry Specification, which unescapes a value once and then each argument again. */
export function desktopEntry(command: string[]): string {
  const exec = command
    .map((part) => `"${part.replace(/["`$\\]/g, '\\$&')}"`)
    .join(' ')
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replaceAll('%', '%%');
  return `[Desktop Entry]\nType=Application\nName=Foyer\nExec=${exec}\n`;
}

export function launchAgent(label: string, command: string[]): string {
  const string = (text: string): string =>
    `<string>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</string>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key>${string(label)}
<key>ProgramArguments</key><array>${command.map(string).join('')}</array>
<key>RunAtLoad</key><true/>
</dict></plist>
`;
}
