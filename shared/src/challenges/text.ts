// What each challenge asks, and what the engine says of a design.

/** In generations. */
const goals = { calmBy: 100, vanishAfter: 10, longLife: 500 };

export const text = {
  goals,
  challenges: {
    'six-stand-still': {
      title: 'Six stand still',
      task: 'Place exactly six deer so that nothing ever changes.',
      hint: 'Every deer needs 2 or 3 neighbours, and no empty cell may have exactly 3. Try a ring.',
    },
    'not-a-blinker': {
      title: 'Not a blinker',
      task: 'Make a shape that changes and then comes back, over and over. Three in a row is too easy!',
      hint: 'What happens to two squares that touch at one corner?',
    },
    'fly-north-west': {
      title: 'Fly home',
      task: 'Make a shape that travels towards the top left corner.',
      hint: 'Look at the glider in “Stop the glider”. It flies the opposite way.',
    },
    'stop-the-glider': {
      title: 'Stop the glider',
      task: `A glider is coming. Put up to seven deer in its way, so that nothing is flying and all is calm by generation ${goals.calmBy}.`,
      hint: 'Your deer must live until it arrives. Try a square of four, and move it about.',
    },
    'vanishing-act': {
      title: 'Vanishing act',
      task: `Use up to ten deer. They must last for at least ${goals.vanishAfter} generations, and then die out completely.`,
      hint: 'Straight lines do surprising things. Try them in different lengths.',
    },
    'long-life': {
      title: 'The longest life',
      task: `Place exactly five deer. How long can you keep the forest changing? Reach ${goals.longLife} generations to win.`,
      hint: 'Keep all five touching, in a lopsided shape that fits a 3 × 3 square.',
    },
  },
  wrongCount: (count: number, least: number, most: number) =>
    `You have placed ${count} deer. You need ${least === most ? `exactly ${least}` : `from ${least} to ${most}`}.`,
  standsStill: 'Nobody dies and nobody is born.',
  someDie: (count: number) => `Sooner or later, ${count} of your deer will die.`,
  someAreBorn: 'Your deer all live, but a new one is born beside them.',
  doesNotReturn: 'It has to change, and then come back to just how you drew it.',
  onlyBlinkers: 'It repeats, but only blinkers are doing the changing.',
  repeats: (name: string, period: number) => `${name}: it comes back every ${period} generations.`,
  flies: 'Every 4 generations it moves one cell up and one cell left.',
  wrongWay: 'It flies, but the wrong way. Turn it round.',
  doesNotFly: 'It does not keep its shape and travel.',
  stillFlying: 'Something is still flying.',
  tooMessy: (generation: number) => `What a crash! It is not calm until generation ${generation}.`,
  stopped: (generation: number, deer: number) =>
    `All is calm at generation ${generation}, with ${deer} deer left.`,
  someRemain: (deer: number) => `It never dies out: ${deer} deer are left.`,
  vanished: (generation: number) => `The last deer is gone at generation ${generation}.`,
  lived: (generation: number) => `The forest keeps changing until generation ${generation}.`,
};
