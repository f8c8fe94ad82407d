// What a teacher and a student send to the routes of classes.
import * as z from 'zod/mini';
import { lessonIds } from '../lessons/ids';
import { limits } from '../limits';
import { answerFields, nameSchema } from '../protocol/intents';
import { idSchema, timeZoneSchema as timeZone } from '../protocol/requests';
import { trailIds } from '../puzzles/chapters';
import { whole } from '../whole';
import { ownQuestionsSchema } from './question-set';

/** A minute on the class's own clocks, as `2026-09-01T16:30`. Work is on time until that minute is over. */
const due = z.nullable(z.iso.datetime({ local: true, precision: -1 }).check(z.length(16)));

export const newClassSchema = z.object({
  id: idSchema,
  name: nameSchema,
  timeZone,
  password: z.optional(z.string().check(z.maxLength(1000))),
});

export const classChangeSchema = z.partial(z.object({ name: nameSchema, timeZone, kept: z.literal(true) }));

export const keySchema = z.object({ key: z.string().check(z.regex(/^[\w-]{22,64}$/)) });

/** The columns of a school's export that say who a student is, as `[heading, value]`. */
const schoolIds = z
  .array(z.tuple([z.string().check(z.maxLength(60)), z.string().check(z.maxLength(120))]))
  .check(z.maxLength(6));

/** These go at the end of the roster, in this order. One who is in the class already is changed and moved. */
export const rosterSchema = z.object({
  students: z
    .array(z.object({ id: idSchema, realName: z.optional(nameSchema), schoolIds: z.optional(schoolIds) }))
    .check(z.minLength(1), z.maxLength(limits.rosterStudents)),
});

export const studentChangeSchema = z.object({ realName: nameSchema });

export const studentsSchema = z.object({
  students: z.array(idSchema).check(z.minLength(1), z.maxLength(limits.rosterStudents)),
});

export const mergeSchema = z.object({ into: idSchema });

export const questionSetSchema = z.object({
  title: nameSchema,
  questions: ownQuestionsSchema,
  /** The revision that was edited, or 0 for a new set. */
  revision: whole(0, 2 ** 31 - 1),
});

export const newAssignmentSchema = z.object({
  id: idSchema,
  /** Without one, it has the activity's own. */
  title: z.optional(nameSchema),
  activity: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('lesson'), lesson: z.enum(lessonIds) }),
    z.object({
      kind: z.literal('puzzles'),
      puzzles: z.array(z.enum(trailIds)).check(z.minLength(1), z.maxLength(trailIds.length)),
    }),
    z.object({ kind: z.literal('check') }),
    z.object({ kind: z.literal('test') }),
    z.object({ kind: z.literal('set'), set: idSchema }),
  ]),
  due,
});

export const assignmentChangeSchema = z.partial(z.object({ title: nameSchema, due, released: z.boolean() }));

const comment = z.string().check(z.maxLength(limits.answerLength));

export const reviewSchema = z.object({
  /** What was on the teacher's screen. If the answer or comment has changed since, the request is refused. */
  seen: z.object({ answer: answerFields.answer, comment }),
  /** Null goes back to the engine's mark. */
  points: z.optional(z.nullable(z.number().check(z.gte(0), z.lte(1)))),
  comment: z.optional(comment),
});

export const answerSaveSchema = z.object(answerFields);

export type NewClass = z.infer<typeof newClassSchema>;
export type ClassChange = z.infer<typeof classChangeSchema>;
export type SchoolIds = z.infer<typeof schoolIds>;
export type Roster = z.infer<typeof rosterSchema>;
export type QuestionSetSave = z.infer<typeof questionSetSchema>;
export type NewAssignment = z.infer<typeof newAssignmentSchema>;
export type AssignmentChange = z.infer<typeof assignmentChangeSchema>;
export type ReviewChange = z.infer<typeof reviewSchema>;
export type AnswerSave = z.infer<typeof answerSaveSchema>;
