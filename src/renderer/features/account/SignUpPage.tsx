export default function SignUpPage(): null {
  return null;
}
