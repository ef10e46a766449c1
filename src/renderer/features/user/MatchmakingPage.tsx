export default function MatchmakingPage(): null {
  return null;
}
