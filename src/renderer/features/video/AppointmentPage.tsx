import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { CallRoom } from './CallRoom.tsx';

export default function AppointmentPage(): ReactNode {
  return <CallRoom call={`meeting:${useParams().id_appointment}`} />;
}
