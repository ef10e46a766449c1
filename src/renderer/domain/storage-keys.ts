/** Everything that the app keeps in local storage. */
export const STORAGE_KEYS = {
  authToken: 'foyer.auth-token',
  refreshToken: 'foyer.refresh-token',
  /** In the desktop app only. */
  unlocked: 'foyer.unlocked',
  deskPlace: 'foyer.desk-place',
  locale: 'foyer.locale',
  /** In a browser only: the desktop app has settings.json. */
  scanning: 'foyer.scanning',
  printLink: 'foyer.print-link',
  printJobs: 'foyer.print-jobs',
} as const;
