// The routes that a teacher's key opens. Every one under /classes/:id passes `inOwnClass`.
import {
  assignmentChangeSchema,
  classChangeSchema,
  keySchema,
  mergeSchema,
  newAssignmentSchema,
  newClassSchema,
  questionSetSchema,
  reviewSchema,
  rosterSchema,
  studentChangeSchema,
  studentsSchema,
} from '@deerwood/shared/classes/requests';
import { idSchema } from '@deerwood/shared/protocol/requests';
import { fail, ok } from '@deerwood/shared/result';
import { type Request, Router } from 'express';
import { assign, changeAssignment, deleteAssignment } from '../classes/assignments';
import type { Answer, ClassStore, Row } from '../classes/class-store';
import { addClass, changeClass, eraseWholeClass, ownClass, teacherView } from '../classes/classes';
import { gradebookOf, markingView, studentRecord } from '../classes/gradebook';
import { mergeStudent } from '../classes/merges';
import { deleteSet, readSet, saveSet } from '../classes/question-sets';
import { addToRoster, eraseOneStudent, issueCards, renameStudent } from '../classes/students';
import { review } from '../classes/submissions';
import { findOrAddTeacher, moveClass, replaceKey, type Teacher, teacherWithKey } from '../classes/teachers';
import type { OpeningGate } from './opening-gate';
import { bearerOf, paramOf, route, withBody } from './routing';

export function createClassRoutes(classes: ClassStore, gate: OpeningGate): Router {
  const asTeacher = (handle: (teacher: Teacher, request: Request) => Promise<Answer>) =>
    route(async (request) => {
      const teacher = await teacherWithKey(classes.sql, bearerOf(request));
      if (!teacher) return fail('unknownKey');
      return classes.requestRates.memo(teacher.key_hash).spend(classes.clock.nowMs())
        ? handle(teacher, request)
        : fail('tooFast');
    });

  const inOwnClass = (handle: (row: Row<'classes'>, request: Request) => Promise<Answer>) =>
    asTeacher(async (teacher, request) => {
      const row = await ownClass(classes, teacher, paramOf(request, 'class'));
      return row.ok ? handle(row.value, request) : row;
    });

  const studentOf = (request: Request) => paramOf(request, 'student');
  const assignmentOf = (request: Request) => paramOf(request, 'assignment');

  const routes = Router();
  routes
    .route('/classes')
    .get(asTeacher(async (teacher) => ok(await teacherView(classes, teacher))))
    .post(
      route((request) =>
        withBody(request, newClassSchema, async (body) => {
          const refusal = gate(request.ip, body.password);
          if (refusal) return fail(refusal);
          const { teacher, key } = await findOrAddTeacher(classes, bearerOf(request));
          const added = await addClass(classes, teacher, body);
          return added.ok ? ok({ id: body.id, key }) : added;
        }),
      ),
    );
  routes
    .route('/teacher/key')
    .put(
      asTeacher(({ id }, request) => withBody(request, keySchema, ({ key }) => replaceKey(classes, id, key))),
    );
  routes
    .route('/sets/:set')
    .get(asTeacher(({ id }, request) => readSet(classes.sql, id, paramOf(request, 'set'))))
    .put(
      asTeacher(async ({ id }, request) => {
        const set = idSchema.safeParse(request.params.set).data;
        return set
          ? withBody(request, questionSetSchema, (body) => saveSet(classes, id, set, body))
          : fail('malformed');
      }),
    )
    .delete(asTeacher(({ id }, request) => deleteSet(classes, id, paramOf(request, 'set'))));

  routes
    .route('/classes/:class')
    .get(inOwnClass(async (row) => ok(await gradebookOf(classes, row))))
    .patch(
      inOwnClass(({ id }, request) =>
        withBody(request, classChangeSchema, (body) => changeClass(classes, id, body)),
      ),
    )
    .delete(inOwnClass(({ id }) => eraseWholeClass(classes, id)));
  routes
    .route('/classes/:class/teacher')
    .put(
      inOwnClass(({ id }, request) => withBody(request, keySchema, ({ key }) => moveClass(classes, id, key))),
    );
  routes
    .route('/classes/:class/students')
    .post(
      inOwnClass(({ id }, request) =>
        withBody(request, rosterSchema, (body) => addToRoster(classes, id, body)),
      ),
    );
  routes
    .route('/classes/:class/cards')
    .post(
      inOwnClass(({ id }, request) =>
        withBody(request, studentsSchema, ({ students }) => issueCards(classes, id, students)),
      ),
    );
  routes
    .route('/classes/:class/students/:student')
    .get(inOwnClass((row, request) => studentRecord(classes, row, studentOf(request))))
    .patch(
      inOwnClass(({ id }, request) =>
        withBody(request, studentChangeSchema, ({ realName }) =>
          renameStudent(classes, id, studentOf(request), realName),
        ),
      ),
    )
    .delete(inOwnClass(({ id }, request) => eraseOneStudent(classes, id, studentOf(request))));
  routes
    .route('/classes/:class/students/:student/merge')
    .post(
      inOwnClass(({ id }, request) =>
        withBody(request, mergeSchema, ({ into }) => mergeStudent(classes, id, studentOf(request), into)),
      ),
    );

  routes
    .route('/classes/:class/assignments')
    .post(
      inOwnClass(({ id }, request) =>
        withBody(request, newAssignmentSchema, (body) => assign(classes, id, body)),
      ),
    );
  routes
    .route('/classes/:class/assignments/:assignment')
    .get(inOwnClass((row, request) => markingView(classes, row, assignmentOf(request))))
    .patch(
      inOwnClass(({ id }, request) =>
        withBody(request, assignmentChangeSchema, (body) =>
          changeAssignment(classes, id, assignmentOf(request), body),
        ),
      ),
    )
    .delete(inOwnClass(({ id }, request) => deleteAssignment(classes, id, assignmentOf(request))));
  routes.route('/classes/:class/assignments/:assignment/students/:student/reviews/:question').put(
    inOwnClass(({ id }, request) => {
      const whose = { classId: id, assignment: assignmentOf(request), student: studentOf(request) };
      return withBody(request, reviewSchema, (body) =>
        review(classes, whose, paramOf(request, 'question'), body),
      );
    }),
  );
  return routes;
}
