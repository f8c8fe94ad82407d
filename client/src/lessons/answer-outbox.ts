// A seat's answers on their way to the room. Each stays in the browser until the room has said that it has it.
import type { Submission } from '@deerwood/shared/activities/answers';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import { limits } from '@deerwood/shared/limits';
import { computed, effect, signal } from '@preact/signals';
import type { Link } from '../sync/link';
import { storageCodeOf } from '../sync/room-keys';
import { storedAnswers, storedTries } from './stored-answers';

export type AnswerOutbox = ReturnType<typeof openAnswerOutbox>;

function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _, ...others } = record;
  return others;
}

export function openAnswerOutbox(link: Pick<Link, 'code' | 'you' | 'status' | 'send'>) {
  const seat = link.you.peek().seat!;
  const storageKeyOf = (lesson: LessonId) => `lessons.${storageCodeOf(link.code)}.${seat}.${lesson}`;
  const queues = lessonIds.map((lesson) => ({
    lesson,
    // An empty answer counts here: the room has yet to hear that it was taken back.
    drafts: storedAnswers(`${storageKeyOf(lesson)}.unsent`),
    tries: storedTries(`${storageKeyOf(lesson)}.unsent-tries`),
    /** Acknowledged since `you` last came, which a slow connection may get long after the acknowledgement. */
    saved: signal({ since: link.you.peek(), answers: {} as Submission['answers'] }),
  }));
  type Queue = (typeof queues)[number];
  const queueOf = (lesson: LessonId) => queues.find((queue) => queue.lesson === lesson)!;
  const savedLately = ({ saved }: Queue) => (saved.value.since === link.you.value ? saved.value.answers : {});
  const anyUnsent = computed(() =>
    queues.some(({ drafts, tries }) => Object.keys({ ...drafts.value, ...tries.value }).length > 0),
  );
  const refused = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sending = false;
  let wanted = false;
  let closed = false;

  /** Tries go first and in order, and then the answer as it stands. Any of them is safe to send twice. */
  async function sendQuestion(queue: Queue, question: string) {
    const { lesson, drafts, tries, saved } = queue;
    for (const answer of tries.peek()[question] ?? []) {
      const ack = await link.send({ type: 'answer', lesson, question, answer });
      if (!ack.ok) return ack.error;
      tries.update((latest) => {
        const left = latest[question]?.filter((each) => each !== answer) ?? [];
        return left.length > 0 ? { ...latest, [question]: left } : without(latest, question);
      });
    }
    const answer = drafts.peek()[question];
    // A try that was made meanwhile must not arrive after the answer that followed it.
    if (answer === undefined || tries.peek()[question]) return undefined;
    const ack = await link.send({ type: 'answer', lesson, question, answer, draft: true });
    if (!ack.ok) return ack.error;
    saved.value = { since: link.you.peek(), answers: { ...savedLately(queue), [question]: answer } };
    drafts.update((latest) =>
      latest[question] === answer && !tries.peek()[question] ? without(latest, question) : latest,
    );
    return undefined;
  }

  /** Returns whether the room turned any answer down for good. */
  async function sendAll(): Promise<boolean> {
    let anyRefused = false;
    for (const queue of queues) {
      for (const question of Object.keys({ ...queue.tries.peek(), ...queue.drafts.peek() })) {
        const error = closed ? 'unavailable' : await sendQuestion(queue, question);
        if (error === 'unavailable' || error === 'tooFast') return refused.peek();
        anyRefused ||= error !== undefined;
      }
    }
    return anyRefused;
  }

  async function sendNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    wanted = true;
    if (sending) return;
    sending = true;
    while (wanted) {
      wanted = false;
      refused.value = await sendAll();
    }
    sending = false;
    if (anyUnsent.peek() && !refused.peek()) sendSoon();
  }

  function sendSoon(): void {
    if (!closed) timer ??= setTimeout(sendNow, limits.answerSaveSeconds * 1000);
  }

  // This also finds what was left by an earlier visit, or by another tab.
  const stopWatching = effect(() => {
    if (anyUnsent.value && link.status.value === 'online') sendSoon();
  });

  function write(lesson: LessonId, question: string, answer: string): void {
    queueOf(lesson).drafts.update((latest) => ({ ...latest, [question]: answer }));
    sendSoon();
  }

  return {
    seat,
    storageKeyOf,
    write,
    check(lesson: LessonId, question: string, answer: string): void {
      write(lesson, question, answer);
      queueOf(lesson).tries.update((latest) => ({
        ...latest,
        [question]: [...new Set([...(latest[question] ?? []), answer])],
      }));
      void sendNow();
    },
    /** Returns what the room does not show yet: answers, and tries as they were typed. */
    pending(lesson: LessonId): Submission {
      const queue = queueOf(lesson);
      return { answers: { ...savedLately(queue), ...queue.drafts.value }, tries: queue.tries.value };
    },
    status: computed(() => {
      if (!anyUnsent.value) return 'saved';
      return refused.value ? 'refused' : link.status.value === 'online' ? 'saving' : 'offline';
    }),
    sendNow,
    close(): void {
      closed = true;
      clearTimeout(timer);
      stopWatching();
    },
  };
}
