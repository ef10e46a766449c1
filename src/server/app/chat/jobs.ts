import { chatAlertJob } from './alerts.ts';

export const CHAT_JOBS = { 'chat-alert': chatAlertJob };
