export default function ProgramViewPage(): null {
  return null;
}
