// The words on the way into a room, and for when the way is shut.

export const text = {
  code: 'Got a code?',
  codeExample: 'KMT 4XP',
  join: 'Join',
  notACode: 'A code has six letters and digits, and never 0, 1, I, L or O.',
  opening: 'Opening a room…',
  password: 'Password',
  passwordTitle: 'This server needs a password',
  passwordHint: 'Ask whoever runs it. Joining a room needs no password.',
  wrongPassword: 'That is not the password.',
  go: 'Open the room',

  connecting: 'Finding the forest…',
  problems: {
    unknownRoom: 'We cannot find that room',
    roomEnded: 'This room has ended',
    roomFull: 'This room is full',
    roomLocked: 'This room is locked',
    notHost: 'This is the host’s page',
    replaced: 'You are playing somewhere else',
    removed: 'You have left this room',
    unavailable: 'We cannot reach the server',
    outdated: 'Deerwood has been updated',
    other: 'Something is in the way',
  },
  explanations: {
    unavailable: 'Check your connection. If it is fine, the server may be switched off or restarting.',
    outdated: 'Load the page again, and your seat will be waiting.',
    roomEnded: 'Its host closed it, or nobody used it for a long time.',
    roomFull: 'Every seat is taken, but you can still watch.',
    roomLocked: 'Ask the host to unlock it. You can still watch.',
    notHost:
      'This browser does not hold the room’s key. Open the private link from the device that made the room.',
    replaced: 'Your seat was opened in another tab or on another device.',
    removed: 'Your deer stay in the forest, but your seat is gone.',
  },
  playHere: 'Play here instead',
  joinAgain: 'Join again',
  joinAsPlayer: 'Join as a player',
  watch: 'Watch',
  tryAgain: 'Try again',
};
