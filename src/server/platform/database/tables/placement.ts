export interface PlacementTables {}
