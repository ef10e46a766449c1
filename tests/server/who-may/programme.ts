import { ID, MEMBERS, type WhoMay } from '#support/who-may.ts';

const TALK = 'editionId: 1, talkId: 1';

export default [
  ['query { programme(editionId: 1) { version } }', MEMBERS],
  ['query { roomDoors(editionId: 1) { inside } }', MEMBERS],
  ['subscription { programmeChanged(editionId: 1) }', MEMBERS, 'programme:1'],
  ['query { search(editionId: 1, query: "ada") { group } }', MEMBERS],
  ['query { myAgenda(editionId: 1) { savedIds } }', MEMBERS],
  [`query { speech(${TALK}) { note } }`, MEMBERS],
  [`mutation { setTalkSaved(${TALK}, saved: true) }`, MEMBERS],
  [`mutation { saveTalkNote(${TALK}, note: "") }`, MEMBERS],
  [`mutation { mailTalkNote(${TALK}) }`, MEMBERS],
  [`mutation { voteTalk(${TALK}, stars: 1) }`, MEMBERS],
  [`mutation { removeSlides(${TALK}) }`, MEMBERS],
  ['mutation { newCalendarLink(editionId: 1) }', MEMBERS],
  ['query { workshops(editionId: 1) { free } }', MEMBERS],
  [`mutation { bookTalk(${TALK}) }`, MEMBERS],
  [`mutation { cancelTalkBooking(${TALK}) }`, MEMBERS],
  [`query { workshopList(${TALK}) { people { name } } }`, ['admin']],
  [`mutation { setWorkshop(${TALK}, input: { places: 1 }) }`, ['admin']],
  [`mutation { removeWorkshop(${TALK}) }`, ['admin']],
  [`mutation { addTalkBooking(${TALK}, ticketId: ${ID}) }`, ['admin']],
  [`mutation { removeTalkBooking(${TALK}, ticketId: ${ID}) }`, ['admin']],
  ['query { programmeLinks(editionId: 1) { accounts { id } } }', ['admin']],
  ['query { talkFigures(editionId: 1) { saves } }', ['admin']],
  ['mutation { saveRoom(editionId: 1, input: { name: "" }) }', ['admin']],
  ['mutation { saveTrack(editionId: 1, input: { name: "" }) }', ['admin']],
  ['mutation { saveSpeaker(editionId: 1, input: { name: "" }) }', ['admin']],
  ['mutation { saveTalk(editionId: 1, input: { title: "" }) }', ['admin']],
  ['mutation { removeFromProgramme(editionId: 1, part: rooms, id: 1) }', ['admin']],
] satisfies WhoMay;
