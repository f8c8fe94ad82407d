// What a teacher and their students do besides playing: the roster, cards, homework, marking, merging and erasing.
import { makeToken } from '@deerwood/server/secrets';
import { below, pick } from '@deerwood/shared/life/random';
import { quiz } from '../support/classes';
import { pickWeighted } from './intents';

const mostOnRoster = 6;
const lesson = { kind: 'lesson', lesson: 'four-rules' };
export const solvingAttempt = '4,4 5,4 4,5';

/** By assignment, then by question: makes an answer to it. */
const answerMakers = {
  'lesson-four-rules': {
    'after-5': (term) => ({ answer: term.secret(), draft: true }),
    'generation-1': ({ random }) => ({ answer: `${'.'.repeat(below(random, 6))}O` }),
  },
  'the-quiz': {
    'q-why': (term) => ({ answer: term.secret(), draft: true }),
    'q-count': ({ random }) => ({ answer: String(4709 + below(random, 4)) }),
  },
  'the-puzzles': {
    'keep-three-alive': ({ random }) => ({
      answer: pick(random, ['4,4', '5,5', solvingAttempt]),
      draft: true,
    }),
  },
};

export class Term {
  /** Each holds a card, and what its screen shows of each answer. */
  devices = [];
  /** The students as the teacher's page last showed them. */
  listed = [];
  /** What was sent, with the student whom it was for and whether the server has said that it has it. */
  saves = [];
  handIns = [];
  erased = new Set();
  requestsUnderWay = 0;
  secretsMade = 0;
  added = 0;
  isKept = false;

  constructor(world, { token, classId }) {
    Object.assign(this, { world, key: token, classId, random: world.random, clock: world.clock });
  }

  /** A name or an answer that nobody else has, and that can be searched for. */
  secret() {
    return `Zq${++this.secretsMade}x`;
  }

  /** As a page does, it repeats the request until the answer is a clear yes or no. */
  async repeat(send) {
    this.requestsUnderWay++;
    for (;;) {
      const answer = await send();
      if (answer.error !== 'unavailable' && answer.error !== 'tooFast') {
        this.requestsUnderWay--;
        return answer;
      }
      await this.clock.sleep(this.random() * 3000);
    }
  }

  call(secret, method, path, body) {
    return this.repeat(() => this.world.call(secret, method, path, body));
  }

  inClass(method, path, body) {
    return this.call(this.key, method, `/classes/${this.classId}${path}`, body);
  }

  async look() {
    this.listed = (await this.inClass('GET', '')).students ?? this.listed;
  }

  async enrol(count) {
    this.added += count;
    const students = Array.from({ length: count }, () => ({
      id: makeToken(this.random),
      realName: this.secret(),
    }));
    await this.inClass('POST', '/students', { students });
    await this.printCards(students.map(({ id }) => id));
    await this.look();
  }

  async printCards(students) {
    const { cards = {} } = await this.inClass('POST', '/cards', { students });
    for (const [student, card] of Object.entries(cards))
      this.devices.push({ student, card, shown: {} }, { student, card, shown: {} });
  }

  async begin() {
    await this.inClass('PATCH', '', { kept: true, name: 'Year 8' });
    this.isKept = true;
    await this.call(this.key, 'PUT', '/sets/the-set-1', { title: 'Quiz', questions: quiz, revision: 0 });
    for (const [id, activity] of [
      ['a-lesson', lesson],
      ['the-quiz', { kind: 'set', set: 'the-set-1' }],
      ['the-puzzles', { kind: 'puzzles', puzzles: ['keep-three-alive'] }],
    ])
      await this.inClass('POST', '/assignments', { id, activity, due: '2026-09-01T09:00' });
    await this.enrol(3);
  }

  /** A device has one save under way at a time, and says which answer it replaces. Some have waited offline. */
  async answer(device, assignment, send) {
    if (device.busy) return;
    device.busy = true;
    const [question, make] = pick(this.random, Object.entries(answerMakers[assignment]));
    const writtenAtMs = this.clock.nowMs() - (this.random() < 0.2 ? 60_000 : 0);
    const fields = { question, ...make(this), replaces: device.shown[question] ?? '' };
    const save = { ...fields, assignment, student: device.student };
    this.saves.push(save);
    const { error } = await this.repeat(() =>
      send({ ...fields, ageSeconds: Math.floor((this.clock.nowMs() - writtenAtMs) / 1000) }),
    );
    save.acknowledged = !error;
    if (!error) device.shown[question] = fields.answer;
    device.busy = false;
  }

  async answerAtHome(device, assignment) {
    await this.answer(device, assignment, async (save) => {
      const answer = await this.world.call(device.card, 'POST', `/work/${assignment}/answers`, save);
      if (!answer.error) this.world.count('savedAtHome');
      return answer;
    });
  }

  /** It gives up when its link breaks, and that answer may or may not have arrived. */
  async answerInRoom(tab) {
    const student = tab.seatAtServer()?.student;
    if (!student) return;
    tab.device ??= { shown: {} };
    tab.device.student = student;
    await this.answer(tab.device, 'lesson-four-rules', (save) =>
      Promise.race([
        tab.send({ type: 'answer', lesson: 'four-rules', ...save }),
        this.clock.sleep(8000).then(() => ({ error: 'noAnswer' })),
      ]),
    );
  }

  async handIn({ card, student }, assignment) {
    const { error } = await this.call(card, 'POST', `/work/${assignment}/hand-in`);
    if (error) return;
    this.world.count('handedIn');
    this.handIns.push({ student, assignment, byMs: this.clock.dateMs() });
  }

  async mark(student) {
    const path = '/assignments/the-quiz';
    const answer = (await this.inClass('GET', path)).submissions?.[student]?.work.answers['q-why'];
    if (!answer) return;
    const review = { seen: { answer, comment: '' }, points: 0.5 };
    const { error } = await this.inClass('PUT', `${path}/students/${student}/reviews/q-why`, review);
    if (!error) this.world.count('marked');
  }

  async merge(student, into) {
    const { error } = await this.inClass('POST', `/students/${student}/merge`, { into });
    if (!error) this.world.count('merged');
  }

  async erase(student) {
    const { error } = await this.inClass('DELETE', `/students/${student}`);
    if (error) return;
    this.world.count('erased');
    this.erased.add(student);
  }

  act() {
    const { random } = this;
    const device = pick(random, this.devices);
    const [student, other] = [0, 1].map(() => pick(random, this.listed)?.id);
    const assignment = pick(random, Object.keys(answerMakers));
    const [atHome, known] = [Number(!!device), Number(!!student)];
    const [, action] = pickWeighted(random, {
      answer: [30 * atHome, () => this.answerAtHome(device, assignment)],
      handIn: [5 * atHome, () => this.handIn(device, assignment)],
      look: [8, () => this.look()],
      enrol: [this.added < mostOnRoster ? 1 : 0, () => this.enrol(1)],
      // From a second tab, whose list may be old.
      putOnRoster: [
        known,
        () => this.inClass('POST', '/students', { students: [{ id: student, realName: this.secret() }] }),
      ],
      newCard: [known, () => this.printCards([student])],
      rename: [2 * known, () => this.inClass('PATCH', `/students/${student}`, { realName: this.secret() })],
      mark: [3 * known, () => this.mark(student)],
      giveBack: [2, () => this.inClass('PATCH', `/assignments/${assignment}`, { released: random() < 0.25 })],
      merge: [2.5 * known, () => this.merge(student, other)],
      erase: [known, () => this.erase(student)],
    });
    return action();
  }
}
