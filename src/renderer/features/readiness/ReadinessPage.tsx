export default function ReadinessPage(): null {
  return null;
}
