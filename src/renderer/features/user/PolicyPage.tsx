export default function PolicyPage(): null {
  return null;
}
