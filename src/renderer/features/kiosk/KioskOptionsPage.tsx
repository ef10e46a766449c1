export default function KioskOptionsPage(): null {
  return null;
}
