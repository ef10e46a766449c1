export default function StaffPage(): null {
  return null;
}
