// The words of the opening screen.

export const text = {
  tagline: 'Place your deer. Let Life do the rest. Take the forest.',
  playNow: 'Play now',
  friends: 'Play with friends',
  host: 'Host a class',
  lab: 'Lab',
  backTo: (code: string) => `Back to ${code}`,
  openReplay: 'Open a saved replay',
  licences: 'Licences',
  rulesTitle: 'Four rules, and nothing else',
  rulesIntro:
    'Each cell has eight neighbours. In every generation, all the cells follow these rules at once.',
};
