export default function DevelopersPage(): null {
  return null;
}
