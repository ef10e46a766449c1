export default function UserHubPage(): null {
  return null;
}
