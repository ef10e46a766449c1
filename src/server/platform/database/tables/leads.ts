export interface LeadsTables {}
