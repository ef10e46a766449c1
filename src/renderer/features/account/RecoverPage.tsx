export default function RecoverPage(): null {
  return null;
}
