export default function MailSettingsPage(): null {
  return null;
}
