// The words of the projector.

export const text = {
  title: (code: string) => `Watching ${code}`,
  lobby: 'Come into the forest',
  here: (count: number) =>
    count === 0 ? 'Nobody has come yet' : count === 1 ? '1 player is here' : `${count} players are here`,
  locked: 'The room is locked.',
  lead: (leader: string, former: string, team: boolean) =>
    `${leader} ${team ? 'take' : 'takes'} the lead from ${former}`,
  lookAround: 'Pan and zoom',
  wholeForest: 'Show the whole forest',
  fullscreen: 'Full screen',
};
