export default function ProfilePage(): null {
  return null;
}
