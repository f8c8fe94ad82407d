// The words that every part of the Lab shares.

const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
export const figure = (count: number): string => grouped.format(count);
export const neighbours = (count: number): string => (count === 1 ? '1 neighbour' : `${count} neighbours`);

export const text = {
  lab: 'The Lab',
  parts: { bench: 'Bench', lessons: 'Lessons', experiments: 'Experiments' },
  all: { lessons: 'All lessons', experiments: 'All experiments' },
  unknown: {
    lessons: 'There is no such lesson or challenge',
    experiments: 'There is no such experiment',
    says: 'Check the address, or choose one from the list.',
  },
  workFailed: 'The computer could not do this work. Check your connection, then try again.',
  retry: 'Try again',
  notKept: 'This browser is not saving your work. It will be lost if you refresh or close the page.',
  graph: {
    loading: 'Drawing the graph…',
    failed: 'The graph did not load. The rest of the Lab still works.',
  },
};
