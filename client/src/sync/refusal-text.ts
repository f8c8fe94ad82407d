// The words for each of the server's refusals.
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';

const refusals: Record<ServerRefusal, string> = {
  notNow: 'That cannot be done right now.',
  notPlaying: 'You will join in from the next round.',
  offForest: 'That goes over the edge of the island.',
  outOfReach: 'Too far from your land. Place inside the bright area.',
  tooSpreadOut: 'You have no land yet, so keep your first deer close together.',
  occupied: 'There are deer there already.',
  shortOfSupply: 'You do not have enough deer yet. More are on the way.',
  malformed: 'The server did not understand that.',
  tooLarge: 'That is too big to send.',
  tooFast: 'That was too much at once. Wait a moment and try again.',
  outdated: 'Deerwood has been updated. Load the page again, and your seat will be waiting.',
  unknownRoom: 'No room has this code. Check it and try again.',
  roomEnded: 'This room has ended.',
  roomDamaged: 'This room’s saved data is damaged, so it cannot be opened.',
  unknownReplay: 'That round has no replay. It may not have finished yet.',
  serverFull: 'This server is too busy for a new room. Try again in a few minutes.',
  unavailable: 'The server cannot be reached just now. Try again in a moment.',
  roomFull: 'This room is full.',
  roomLocked: 'The host has locked this room.',
  unknownSeat: 'That player is no longer in the room.',
  wrongSeatCode: 'That seat code does not work. Ask your teacher for a new one.',
  nameEmpty: 'A name needs at least one letter.',
  nameTooLong: `That name is too long. A player’s name can have ${limits.nameCharacters} characters.`,
  nameRude: 'That name is not allowed here. Please choose another.',
  namesAreGenerated: 'In this room, names are picked with the dice.',
  passwordNeeded: 'This server needs a password to open a room.',
  notHost: 'Only the host can do that.',
  notSeated: 'Only players can do that.',
  repeated: 'Those deer were placed already.',
  stale: 'Some deer you placed took too long to arrive, so they were dropped. They cost you nothing.',
  overBudget: 'You have used all your deer. Take one away first.',
  noPlayers: 'Nobody is here to play yet.',
  tooManyRounds: 'This room has played all the rounds it can. Open a new one.',
  longEnough: 'No more time can be added.',
  teamsAreSet: 'Teams cannot be switched during a round, or once points have been won.',
};

/** A newer server may have reasons that this page does not know. */
export const wordsFor = (refusal: ServerRefusal): string => refusals[refusal] ?? refusals.notNow;
