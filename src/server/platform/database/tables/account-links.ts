export interface AccountLinksTables {}
