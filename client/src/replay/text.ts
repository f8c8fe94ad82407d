// The words of the replay pages.
import { limits } from '@deerwood/shared/limits';
import type { ReplayRefusal } from '@deerwood/shared/replay/file';

export const text = {
  title: 'Replay',
  titleOf: (round: number, kind: string) => `Replay of round ${round} · ${kind}`,
  loading: 'Winding back the forest…',
  progress: 'How much is ready',
  missing: 'This replay cannot be shown',
  toRoom: 'Watch the room',

  controls: 'Replay controls',
  play: 'Play (K)',
  pause: 'Pause (K)',
  again: 'Play again (K)',
  back: 'Step back (←)',
  onward: 'Step on (→)',
  keys: [
    ['K', 'Play or pause'],
    ['← →', 'Step back or on'],
    ['Home, End', 'Go to the start or the end'],
    ['[ ]', 'Slower or faster'],
    ['Page Up, Page Down', 'On the slider: jump on or back'],
  ] as const,
  scrubber: 'Moment of the round',
  speed: 'Speed',
  times: (speed: number) => `× ${speed}`,
  youPlaced: 'You placed these',

  toLab: 'Open this moment in the Lab',
  download: 'Download',
  another: 'Open another',
  fileName: (round: number, code?: string) => `deerwood-${code ? `${code}-` : ''}round-${round}.deerwood`,

  open: 'Open a replay',
  openSays: 'Choose a replay file that you downloaded, or drop it anywhere on this page.',
  staysHere: 'The file stays on your computer.',
  choose: 'Choose a file',
  refused: (name: string) => `“${name}” cannot be opened.`,
  refusals: {
    foreign: 'It is not a Deerwood replay. Their names end in “.deerwood”.',
    newer: 'It was made by a newer Deerwood. Open it where it was played, or ask for this one to be updated.',
    cutOff: 'Its end is missing. Try downloading it again.',
    altered: 'It has been changed or damaged since it was saved. Try downloading it again.',
    tooLarge: `It is too large: a replay can hold ${limits.replayBytes / 2 ** 20} MB once it is unpacked.`,
    unreadable: 'This browser could not read it. It may be a folder, or have been moved.',
  } satisfies Record<ReplayRefusal | 'unreadable', string>,
};
