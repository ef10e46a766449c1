export default function PasswordPage(): null {
  return null;
}
