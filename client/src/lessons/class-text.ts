// The few words that a room's pages need before any lesson is loaded.

export const text = {
  title: 'Lessons',
  about:
    'Send everyone to a lesson in the Lab. They keep their seats, and their answers go into your report.',
  choose: 'Lesson',
  send: 'Send the class',
  pauseAndSend: 'Pause and send the class',
  callBack: 'Call the class back',
  key: 'Teacher’s key',
  finished: (some: number, all: number) => `${some} of ${all} have answered everything.`,
  answered: (some: number, all: number) => `${some} of ${all}`,
  nobody: 'Nobody has joined yet. The lesson opens for each student who does.',
  away: 'away',
  lookDown: 'The lesson is on your own screen.',
  opening: 'Opening the lesson…',
  saving: {
    saved: 'Your teacher has your answers.',
    waiting: 'Saving…',
    offline: 'Kept here until you are back online.',
    refused: 'The room takes no more answers. Yours are kept here: tell your teacher.',
  },
};
