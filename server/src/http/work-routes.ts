// The routes that a student's card opens. None takes a student's id: the card says whose work it is.
import { answerSaveSchema } from '@deerwood/shared/classes/requests';
import { fail } from '@deerwood/shared/result';
import { type Request, Router } from 'express';
import type { Answer, ClassStore, Row } from '../classes/class-store';
import { studentHome, workView } from '../classes/homework';
import { studentWithCard } from '../classes/students';
import { handIn, saveAnswer } from '../classes/submissions';
import { bearerOf, paramOf, route, withBody } from './routing';

export function createWorkRoutes(classes: ClassStore): Router {
  const asStudent = (handle: (student: Row<'students'>, request: Request) => Promise<Answer>) =>
    route(async (request) => {
      const student = await studentWithCard(classes.sql, bearerOf(request));
      if (!student) return fail('unknownCard');
      return classes.requestRates.memo(student.card_hash!).spend(classes.clock.nowMs())
        ? handle(student, request)
        : fail('tooFast');
    });

  const whose = ({ class_id: classId, id: student }: Row<'students'>, request: Request) => ({
    classId,
    student,
    assignment: paramOf(request, 'assignment'),
  });

  const routes = Router();
  routes.route('/work').get(asStudent((student) => studentHome(classes, student)));
  routes
    .route('/work/:assignment')
    .get(asStudent((student, request) => workView(classes, student, paramOf(request, 'assignment'))));
  routes
    .route('/work/:assignment/answers')
    .post(
      asStudent((student, request) =>
        withBody(request, answerSaveSchema, (save) => saveAnswer(classes, whose(student, request), save)),
      ),
    );
  routes
    .route('/work/:assignment/hand-in')
    .post(asStudent((student, request) => handIn(classes, whose(student, request))));
  return routes;
}
