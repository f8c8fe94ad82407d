// What the client needs from each kind of round. Every part has a registry of its own beside this file, so that
// a page fetches only the parts that it shows.
import type { RoundEntry } from '@deerwood/shared/classes/views';
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { RoundOf } from '@deerwood/shared/rounds/round';
import type { Player } from '@deerwood/shared/rounds/round-base';
import type { Caption } from '@deerwood/shared/story/captions';
import type { ComponentChildren } from 'preact';
import type { Board } from '../board/board';
import type { PlayerNames } from '../scoreboard/player-names';
import type { Link } from '../sync/link';

export interface Traits<Kind extends RoundKind> {
  name: string;
  /** What the clock calls out at this moment, if anything. */
  announcement: (round: RoundOf<Kind>) => string | undefined;
  /** Shown with the results if the winner did not end with most land. */
  scoringNote?: string;
}

export interface ScreenProps<Kind extends RoundKind> {
  link: Link;
  /** Still in play: results are the same for every kind. */
  round: RoundOf<Kind>;
}

export type Screen<Kind extends RoundKind> = (props: ScreenProps<Kind>) => ComponentChildren;

export interface ReplayScreenProps<Kind extends RoundKind> {
  round: RoundOf<Kind>;
  names: PlayerNames;
  /** Keeps a board showing the round, and returns a function that stops it. */
  onBoard: (board: Board) => () => void;
  /** The latest, in a round that has a forest. */
  caption: Caption | undefined;
  /** Shown with the caption. */
  children?: ComponentChildren;
}

/** What those who only watch see: on the projector, in the console and in a replay. */
export interface Projection<Kind extends RoundKind> {
  Screen: Screen<Kind>;
  ReplayScreen: (props: ReplayScreenProps<Kind>) => ComponentChildren;
  /** For a replay's slider. */
  nameOfMoment: (round: RoundOf<Kind>, lastMoment: number) => string;
}

/** What the host's console says about a kind of round. */
export interface Hosting<Kind extends RoundKind> {
  /** One sentence, for a host who has never played it. */
  description: string;
  /** The choices in the list of rounds. Each kind gives seconds its own meaning. */
  secondsOffered: number[];
  describeSeconds: (seconds: number) => string;
  /** For the button that closes this phase. Undefined if it can only end by itself. */
  closeLabel: (round: RoundOf<Kind>) => string | undefined;
  /** False while there is nothing to score yet, or while entries would be thrown away. */
  canEnd: (round: RoundOf<Kind>) => boolean;
  /** For the list of students. Undefined if there is nothing to point out. */
  progressOf: (round: RoundOf<Kind>, player: Player) => 'idle' | 'working' | 'ready' | undefined;
}

export interface StoryProps<Kind extends RoundKind> {
  code: string;
  /** It is over, and stays the same round. */
  round: RoundOf<Kind>;
  player: Player;
  names: PlayerNames;
}

/** A player's own round, told with the results. */
export type Story<Kind extends RoundKind> = (props: StoryProps<Kind>) => ComponentChildren;

/** A column that each round of this kind has in the report's spreadsheet, between its place and its points. */
interface ReportColumn {
  /** `round` is the round's own heading. */
  heading: (round: string) => string;
  valueOf: (entry: RoundEntry) => number | undefined;
}

export interface Reporting<Kind extends RoundKind> {
  kind: Kind;
  columns: ReportColumn[];
  /** What the page says of a student's round, under their place. */
  describe: (entry: RoundEntry) => string;
}
