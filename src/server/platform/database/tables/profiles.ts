export interface ProfilesTables {}
