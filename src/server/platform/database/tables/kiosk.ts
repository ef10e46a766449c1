export interface KioskTables {}
