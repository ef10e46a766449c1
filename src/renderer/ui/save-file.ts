/** Offers a file to the user: a download in a browser, a save dialog in the desktop app. */
export function saveFile(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // The download has begun by then, and holds the content itself.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
