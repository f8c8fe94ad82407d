// The words of the tutorial.

export const text = {
  title: 'How to play',
  offer: 'Learn in a minute',
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  skip: 'Skip',
  next: 'Next',
  again: 'Try it again',
  ready: 'I am ready',
  playNow: 'Play now',
  rivalsName: 'Rival',
  how: {
    touch: 'Tap the bright area, then tap again to place.',
    other: 'Click in the bright area, or use the arrow keys and Enter.',
  },
  steps: {
    lone: {
      task: 'Place one deer',
      result: 'It died of loneliness',
      says: () => 'A deer needs two or three neighbours to live.',
    },
    block: {
      task: 'Now place four together',
      result: 'A block stays',
      says: () => 'Each deer has three neighbours, so none dies. But it never spreads.',
    },
    glider: {
      task: 'Place a glider',
      result: 'A glider travels',
      says: () => 'Deer are born in front and die behind. Wherever they stood is now your land.',
    },
    burst: {
      task: 'Place an R-pentomino',
      result: 'It bursts, and takes land',
      says: (cells: number) => `Five deer won you ${cells} cells. Land is what scores.`,
    },
    rival: {
      task: 'A rival is closing in. Push back!',
      result: 'You pushed them back',
      says: (cells: number) =>
        `You took ${cells} of their cells. Keep placing at the edge of your land to win.`,
    },
  },
};
