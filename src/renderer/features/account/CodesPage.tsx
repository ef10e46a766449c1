export default function CodesPage(): null {
  return null;
}
