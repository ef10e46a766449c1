export default function NetworkingPage(): null {
  return null;
}
