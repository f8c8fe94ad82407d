// The parts of a room that each viewer may see, and the answers of the HTTP routes.

import type { Answers, OwnWork } from '../activities/answers';
import type { Marks } from '../activities/marking';
import type { Look } from '../game/looks';
import type { LessonId } from '../lessons/ids';
import type { Cell } from '../life/cells';
import type { BotLevel } from '../rounds/bot-levels';
import type { Round } from '../rounds/round';
import type { Assessment } from '../rounds/round-base';
import type { Moment, ShownAnswer } from './intents';
import type { Settings } from './settings';

export type Mode = 'friends' | 'class';
/** During `round`, the round's own phase says more. */
export type Stage = 'lobby' | 'round' | 'standings' | 'podium';

export interface SeatView {
  id: number;
  name: string;
  team: number | null;
  /** Their own. In a team they wear the team's instead. */
  look: Look;
  bot: BotLevel | null;
  connected: boolean;
}

/** A seat's or a team's total over the rounds that count. Exactly one of the two is set. */
export interface Standing {
  seat: number | null;
  team: number | null;
  place: number;
  points: number;
  /** What the latest round added. */
  gained: number;
}

export interface RoundSummary {
  number: number;
  kind: Round['kind'];
  counts: boolean;
  voided: boolean;
  /** Its place in the plan, from 1, and the number that screens show. A round that is played again has it too. */
  position: number;
}

/** What everyone in a room is sent. */
export interface RoomView {
  code: string;
  mode: Mode;
  stage: Stage;
  settings: Settings;
  hasOwnForest: boolean;
  seats: SeatView[];
  /** Names of those who have left but still have a colony in the round. */
  formerNames: Record<number, string>;
  /** Its pages are not all in one language, so they call a player different things. */
  mixedLanguages?: true;
  /** The seat that runs a friends' room. */
  hostSeat: number | null;
  /** The host has paused and hidden the players' boards. */
  blanked: boolean;
  /** The lesson that the host has sent the class to. */
  lesson: LessonId | null;
  /** What the host has put on the projector. */
  shownAnswer?: ShownAnswer;
  /** Every round begun so far. The last is the present one. */
  rounds: RoundSummary[];
  /** How far the plan has come: the position of the last round that is not voided. */
  played: number;
  /** Only the leaders, if the host hides low ranks. */
  standings: Standing[];
}

/** By seat: for each question of the present lesson in order, whether it has an answer. */
type LessonProgress = Record<number, boolean[]>;

/** What one viewer alone is sent. During a lesson it holds the seat's own work, as it is saved. */
export interface YouView extends Partial<OwnWork> {
  seat: number | null;
  host: boolean;
  /** The host asks for real names, and has none for this seat. */
  realNameWanted: boolean;
  /** The id of the seat's last accepted placement, when this was sent: on connecting, and with each snapshot. */
  lastPlacement: number;
  /** The seat's sealed entry as it was saved, sent at the same moments. */
  entry: { round: number; turn: number; cells: Cell[] } | null;
  standing: Standing | null;
  /** Has joined, and has no seat until the host lets them in. */
  waiting?: boolean;
  /** For the host of a class. */
  console?: ConsoleView;
}

export interface ConsoleView {
  /** Also of those who are waiting or have gone. */
  realNames: Record<number, string>;
  standings: Standing[];
  progress?: LessonProgress;
  /** By seat, for the present lesson. */
  marks?: Record<number, Marks>;
  /** By seat, as dates on the server's clock. */
  joinedAtMs: Record<number, number>;
  /** The server's date when this was sent, since the console's own may be wrong. */
  dateMs: number;
  /** In the order in which they came. */
  waiting: { id: number; name: string; connected: boolean }[];
  class: {
    id: string;
    name: string;
    kept: boolean;
    /** Those on the roster who have no seat in the room, in its order. */
    absent: { id: string; realName: string | null; name: string | null; schoolId?: string }[];
    /** In a class that is kept, by seat: the ids of those who have yet to be matched to the roster. */
    guests: Record<number, string>;
  };
  /** Seats that can be restored or erased. A student who `staysInClass` is not erased with their seat. */
  former: { id: number; name: string; why: 'left' | 'removed'; hasWork: boolean; staysInClass?: true }[];
}

/** `GET /api/rooms/CODE` */
export interface RoomSummary {
  code: string;
  mode: Mode;
  phase: Exclude<Stage, 'round'> | Round['phase'];
  generation: number;
  checksum: number | null;
  colonies: { name: string; score: number; land: number; deer: number; place: number }[];
  players: number;
  full: boolean;
  locked: boolean;
  typedNames: boolean;
  askRealNames: boolean;
  /** The words of the generated names that a class has, so that a newcomer can be offered others. */
  takenWords: string[];
}

/** How one colony ended a round. */
export interface Outcome {
  seats: number[];
  team: number | null;
  place: number;
  score: number;
  land: number;
  points: number;
  /** Members of a team who took no part, and so have none of its points. */
  idle?: number[];
}

/** `GET /api/rooms/CODE/report`, for the host: one period of the gradebook, by seat. */
export interface Report {
  code: string;
  /** Null in a friends' room. */
  classId: string | null;
  /** When this report was made, in milliseconds since 1970. */
  dateMs: number;
  /** Those in the room, and those who have gone and left work or a real name. `team` is the present one. */
  seats: {
    id: number;
    name: string;
    realName: string | null;
    /** Their id in the class. */
    student: string | null;
    team: number | null;
    bot: boolean;
    gone?: 'left' | 'removed';
  }[];
  standings: Standing[];
  /** The lessons that the class was sent to, with the answers and their marks by seat. */
  lessons: { lesson: LessonId; answers: Record<number, Answers>; marks: Record<number, Marks> }[];
  /** Finished rounds. */
  rounds: (RoundSummary &
    Assessment & {
      /** When it began, if that was recorded. */
      dateMs?: number;
      outcomes: Outcome[];
    })[];
}

/** Where a room stands, for the `at` of a host's intent. */
export const momentOf = ({ stage }: { stage: Stage }, round: Round | null): Moment => ({
  round: round?.number ?? 0,
  phase: stage === 'round' && round ? round.phase : stage,
  turn: round?.turn ?? 0,
});
