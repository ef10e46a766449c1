export default function OnboardingPage(): null {
  return null;
}
