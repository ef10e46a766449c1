export default function DashboardPage(): null {
  return null;
}
