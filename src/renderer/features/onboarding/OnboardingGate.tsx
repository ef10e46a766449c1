export { Outlet as OnboardingGate } from 'react-router';
