import { ID, MEMBERS, type WhoMay } from '#support/who-may.ts';

const CALL = 'call: "room:999"';

export default [
  ['query { videoRooms(editionId: 1) { id } }', MEMBERS],
  [`query { videoCall(editionId: 1, ${CALL}) { name } }`, MEMBERS],
  [
    `mutation { syncVideoSeat(editionId: 1, input: { ${CALL}, seatId: ${ID}, joining: true }) { conversationId } }`,
    MEMBERS,
  ],
  [`mutation { leaveVideoSeat(editionId: 1, seatId: ${ID}) }`, MEMBERS],
  [`subscription { videoCallChanged(editionId: 1, ${CALL}) }`, MEMBERS],
  ['query { videoServers(editionId: 1) }', ['admin']],
  ['mutation { saveVideoRoom(editionId: 1, name: "") }', ['admin']],
  ['mutation { deleteVideoRoom(editionId: 1, id: 999) }', ['admin']],
  ['mutation { saveVideoServers(editionId: 1, servers: []) }', ['admin']],
] satisfies WhoMay;
