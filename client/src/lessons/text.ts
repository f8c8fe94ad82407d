// The words around the lessons. The lessons' own are in `shared`, beside the sums of their keys.
import type { SolvedCell } from '@deerwood/shared/rounds/predict/solution';
import { neighbours } from '../lab/text';

const outcomes = {
  born: 'a deer is born there',
  survives: 'its deer survives',
  lonely: 'its deer dies of loneliness',
  overcrowded: 'its deer dies of overcrowding',
  empty: 'it stays empty',
};

export const text = {
  title: 'Lessons',
  intro: 'Five short lessons. Each one sets up the Lab for you, and keeps your answers.',
  numbered: (number: number, title: string) => `${number}. ${title}`,
  minutes: (minutes: number) => `About ${minutes} minutes`,
  answered: (some: number, all: number) => `${some} of ${all} answered`,
  worksheet: 'Worksheet',
  key: 'Teacher’s key',
  of: (what: string, title: string) => `${what}: ${title}`,

  jumps: { questions: 'Questions', forest: 'Forest' },
  steps: 'Steps',
  step: (number: number, title: string, done: boolean) =>
    `Step ${number}: ${title}${done ? ', all answered' : ''}`,
  back: 'Back',
  next: 'Next',
  reload: 'Set this forest up again',
  finished: 'You have answered every question. Well done!',
  unfinished: (left: number) =>
    `That was the last step. You still have ${left === 1 ? '1 question' : `${left} questions`} to answer.`,
  nextLesson: 'Next lesson',
  printMine: 'Print my answers',
  clear: 'Clear my answers',
  clearWarning: 'Your answers to this lesson will be gone for good.',

  earlier: 'Your earlier answer',
  blank: 'No answer',
  full: 'That is as long as an answer can be.',
  check: 'Check',
  right: 'Right!',
  notRight: 'Not quite. Have another look.',
  notANumber: 'Type a whole number, in digits.',
  faint: 'Faint deer show the generation before. Tap a cell to mark it.',
  cells: {
    deer: 'deer',
    empty: 'empty',
    before: 'had a deer',
    wrong: (count: number) => `wrong: it had ${neighbours(count)}`,
    closed: 'kept clear',
    given: 'part of the glider',
  },
  wrongMark: '✗',
  mistakes: (count: number, x: number, y: number, cell: SolvedCell) =>
    `${count === 1 ? '1 cell is' : `${count} cells are`} wrong. The cell in row ${y + 1}, column ${x + 1} has ${neighbours(cell.neighbours)}, so ${outcomes[cell.fate]}.`,
  picture: (caption: string, deer: number) => `${caption}: ${deer} deer`,

  paper: {
    worksheet: 'Print it, and do the lesson with a pencil.',
    key: 'The game’s own engine works out these numbers and pictures.',
    keyTo: (heading: string) => `${heading} (teacher’s key)`,
    print: 'Print',
    open: 'Open the lesson',
    withAnswers: 'Include my answers',
    blanks: ['Name', 'Date'],
    where: (address: string) => `The forests for this lesson are at ${address}`,
    working: 'Working it out…',
    notWorkedOut: 'Not worked out.',
    progress: (done: number, all: number) => `Working out the answers: ${done} of ${all}…`,
  },

  challenges: {
    title: 'Challenges',
    intro: 'Puzzles with many right answers. The computer runs your design and tells you how it did.',
    design: 'Your design',
    placed: (count: number) => `${count} deer placed.`,
    hint: 'Give me a hint',
    wipe: 'Clear',
    solved: 'Solved!',
    numbered: (number: number, all: number) => `Challenge ${number} of ${all}`,
    notYet: 'Not yet.',
    watch: 'Your design is in the forest: run it and watch.',
    next: 'Next challenge',
  },

  report: {
    csv: 'Download answers (CSV)',
    columns: ['Lesson', 'Seat', 'Name', 'Real name', 'Number', 'Question', 'Answer', 'Marked'],
    empty: 'Nobody has answered a question of this lesson yet.',
    marks: { true: 'right', false: 'wrong' },
  },
};
