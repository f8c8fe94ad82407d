// The words for each of the server's refusals.
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';

const refusals: Record<ServerRefusal, string> = {
  notNow: t('That cannot be done right now.'),
  notPlaying: t('You will join in from the next round.'),
  offForest: t('That goes over the edge of the island.'),
  outOfReach: t('Too far from your land. Place inside the bright area.'),
  tooSpreadOut: t('You have no land yet, so keep your first deer close together.'),
  occupied: t('There are deer there already.'),
  shortOfSupply: t('You do not have enough deer yet. More are on the way.'),
  malformed: t('The server did not understand that.'),
  tooLarge: t('That is too big to send.'),
  tooFast: t('That was too much at once. Wait a moment and try again.'),
  outdated: t('Deerwood has been updated. Load the page again, and your seat will be waiting.'),
  unknownRoom: t('No room has this code. Check it and try again.'),
  roomEnded: t('This room has ended.'),
  roomDamaged: t('This room’s saved data is damaged, so it cannot be opened.'),
  unknownReplay: t('That round has no replay. It may not have finished yet.'),
  serverFull: t('This server is too busy for a new room. Try again in a few minutes.'),
  unavailable: t('The server cannot be reached just now. Try again in a moment.'),
  roomFull: t('This room is full.'),
  roomLocked: t('The host has locked this room.'),
  unknownSeat: t('That player is no longer in the room.'),
  wrongSeatCode: t('That card does not work in this room. Ask your teacher.'),
  takenOut: t('Your teacher took you out of this room. Ask them to bring you back.'),
  unknownKey: t('That key opens no classes. Check it and try again.'),
  unknownCard: t('That card does not work. Ask your teacher for a new one.'),
  unknownClass: t('That class is gone, or is not yours.'),
  unknownStudent: t('That student is no longer in the class.'),
  unknownAssignment: t('That work is no longer assigned.'),
  unknownSet: t('That set of questions is gone.'),
  tooMany: t('There is no space for more. Delete some, or make a new class.'),
  changedElsewhere: t('That was just changed on another device. Look again first.'),
  returned: t('This work has been given back, so it cannot be changed.'),
  nameEmpty: t('A name needs at least one letter.'),
  nameTooLong: t(
    'That name is too long. A player’s name can have {most, plural, one {# character} other {# characters}}.',
    { most: limits.nameCharacters },
  ),
  nameRude: t(
    'Sorry, our filter cannot take that name. If it is your own, join under another, and the host can give it to you.',
  ),
  namesAreGenerated: t('In this room, names are picked with the dice.'),
  passwordNeeded: t('This server needs a password to open a room.'),
  notHost: t('Only the host can do that.'),
  notSeated: t('Only players can do that.'),
  repeated: t('Those deer were placed already.'),
  stale: t('Some deer you placed took too long to arrive, so they were dropped. They cost you nothing.'),
  overBudget: t('You have used all your deer. Take one away first.'),
  noPlayers: t('Nobody is here to play yet.'),
  tooManyRounds: t('This room has played all the rounds it can. Open a new one.'),
  roomTooLarge: t('This room cannot hold any more. Its marks are safe. Open a new room to go on.'),
  movedOn: t('The game had already moved on, so that was not done.'),
  longEnough: t('No more time can be added.'),
  teamsAreSet: t('Teams cannot be switched during a round, or once points have been won.'),
};

/** A newer server may have reasons that this page does not know. */
export const wordsFor = (refusal: ServerRefusal): string => refusals[refusal] ?? refusals.notNow;
