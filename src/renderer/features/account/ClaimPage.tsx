export default function ClaimPage(): null {
  return null;
}
