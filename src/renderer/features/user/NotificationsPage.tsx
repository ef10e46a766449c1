export default function NotificationsPage(): null {
  return null;
}
