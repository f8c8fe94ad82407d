// What a page or a bot may ask of a room. The server alone decides which intents become events.
import * as z from 'zod/mini';
import { lessonIds } from '../lessons/ids';
import { limits } from '../limits';
import { botLevels } from '../rounds/bot-levels';
import { whole } from '../whole';
import { settingsSchema } from './settings';

const intent = <const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const count = whole(0, 2 ** 31);
const coordinate = whole(-(2 ** 20), 2 ** 20);
const cells = z
  .array(z.readonly(z.tuple([coordinate, coordinate])))
  .check(z.maxLength(limits.cellsPerPlacement));
/** A bound on the raw text. Its characters are counted once it has been tidied. */
export const nameSchema = z.string().check(z.maxLength(1000));

const answer = z.string().check(z.maxLength(limits.answerLength));

/** One save of one answer, in a room or from home. */
export const answerFields = {
  question: z.string().check(z.maxLength(100)),
  answer,
  /** It is still being typed or drawn. Otherwise it counts as a try. */
  draft: z.optional(z.boolean()),
  /** The answer that the student saw before they changed it. Any other that this save meets is set aside, and not lost. */
  replaces: z.optional(answer),
  /** How long ago it was written, if it had to wait. Of two devices' answers, the one that was written later stands. */
  ageSeconds: z.optional(count),
};

const playerIntents = [
  /** `id` rises with each placement of a seat, so one sent twice counts once. The rest says when it was made. */
  intent('place', {
    id: whole(1, 2 ** 31),
    round: count,
    generation: count,
    cells: cells.check(z.minLength(1)),
  }),
  /** Saves a sealed entry: a Blueprint design or a Predict answer. */
  intent('enter', { round: count, turn: count, cells }),
  intent('ready', { round: count, turn: count, ready: z.boolean() }),
  /** Shows teammates a ghost, or pings the first cell. It is passed on and never stored. */
  intent('point', { cells, ping: z.boolean() }),
  /** Saves the answer to one question of a lesson. An empty one takes it back. */
  intent('answer', { lesson: z.enum(lessonIds), ...answerFields }),
  intent('rename', { name: nameSchema }),
  intent('leave', {}),
] as const;

const momentSchema = z.object({ round: count, phase: z.string().check(z.maxLength(40)), turn: count });

/** A host's intent. With `at`, it is refused once the room has moved on from that moment. */
const order = <const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  intent(type, { ...shape, at: z.optional(momentSchema) });

const seats = z.array(count).check(z.minLength(1), z.maxLength(limits.players + limits.waitingSeats));

const hostIntents = [
  order('configure', { settings: z.partial(settingsSchema) }),
  order('addBot', { level: z.optional(z.enum(botLevels)) }),
  /** Gives every bot this level, between rounds. They keep their seats. */
  order('setBots', { level: z.enum(botLevels) }),
  /** The seat's work stays in the gradebook, and `restoreSeat` undoes it. Someone who is waiting is turned away. */
  order('removeSeat', { seat: count }),
  order('removeSeats', { seats }),
  order('restoreSeat', { seat: count }),
  /** Removes the seat for good, with its student's names and work, unless they are on a kept class's roster. */
  order('eraseSeat', { seat: count }),
  /** For those who are waiting. */
  order('letIn', { seats }),
  /** Answers with the code. From then on the old one works only for the host and those who have a seat. */
  order('newCode', {}),
  /** With an empty name, the student is asked again. */
  order('setRealName', { seat: count, realName: nameSchema }),
  /** Without a name, one is generated. */
  order('renameSeat', { seat: count, name: z.optional(nameSchema) }),
  /** Answers with a new card for the seat's student, which takes the place of any that they had. */
  order('reissueSeat', { seat: count }),
  order('setTeam', { seat: count, team: whole(0, limits.teams - 1) }),
  order('shuffleTeams', {}),
  order('start', {}),
  /** Goes from a round's results to the standings, the podium or the lobby. */
  order('show', { stage: z.enum(['lobby', 'standings', 'podium']) }),
  /** Sends the class to a lesson, or with null calls it back. */
  order('lesson', { lesson: z.nullable(z.enum(lessonIds)) }),
  /** Puts an answer to the present lesson on the projector, without a name. Null takes it down. It is never stored. */
  order('showAnswer', {
    shown: z.nullable(z.object({ question: answerFields.question, answer, seed: count })),
  }),
  order('pause', { paused: z.boolean(), blank: z.optional(z.boolean()) }),
  order('step', {}),
  order('speed', { speed: whole(1, limits.generationsPerSecond) }),
  order('extend', { seconds: whole(1, 300) }),
  /** Ends the present countdown. Naming it keeps a press that comes just too late from ending the next one. */
  order('close', { phase: z.optional(z.string()), turn: z.optional(count) }),
  order('end', {}),
  /** Takes a round, by its number, out of the standings. Without one, the latest. */
  order('void', { round: z.optional(count) }),
  order('deleteRoom', {}),
] as const;

export const playerIntentSchema = z.discriminatedUnion('type', playerIntents);
export const hostIntentSchema = z.discriminatedUnion('type', hostIntents);
export const intentSchema = z.discriminatedUnion('type', [...playerIntents, ...hostIntents]);

export type Moment = z.infer<typeof momentSchema>;
export type ShownAnswer = NonNullable<Extract<HostIntent, { type: 'showAnswer' }>['shown']>;
export type PlayerIntent = z.infer<typeof playerIntentSchema>;
export type HostIntent = z.infer<typeof hostIntentSchema>;
export type Intent = PlayerIntent | HostIntent;
