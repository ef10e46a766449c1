// Apart from the contract, so that the preload does not have to bundle its schemas.
export const CALL_CHANNEL = 'foyer:call';
export const STATION_CHANGE_CHANNEL = 'foyer:station-change';
