export interface MeetingsTables {}
