export interface AttendeesTables {}
