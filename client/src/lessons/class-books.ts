// A seat's answers on their way to the room. Each stays in the browser until the room has said that it has it.
import { type Answers, type LessonId, lessonIds, withAnswer } from '@deerwood/shared/lessons/titles';
import { computed, signal } from '@preact/signals';
import type { Link } from '../sync/link';
import { type AnswerBook, storedAnswers } from './answer-book';

const saveEveryMs = 1500;

export type ClassBooks = ReturnType<typeof openClassBooks>;

export function openClassBooks(link: Pick<Link, 'code' | 'you' | 'status' | 'send'>) {
  const keyOf = (lesson: LessonId) => `lessons.${link.code}.${link.you.peek().seat}.${lesson}`;
  // An empty answer counts here: the room has yet to hear that it was taken back.
  const unsent = new Map(lessonIds.map((lesson) => [lesson, storedAnswers(`${keyOf(lesson)}.unsent`)]));
  const anyUnsent = computed(() => [...unsent.values()].some(({ value }) => Object.keys(value).length > 0));
  const refused = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  /** One at a time, and a room answers once a tick, so this stays well under a seat's allowance of messages. */
  async function sendAll(): Promise<void> {
    for (const [lesson, waiting] of unsent) {
      for (const [question, answer] of Object.entries(waiting.peek())) {
        const ack = await link.send({ type: 'answer', lesson, question, answer });
        if (!ack.ok && (ack.error === 'unavailable' || ack.error === 'tooFast')) return;
        if (!ack.ok) refused.value = true;
        else if (waiting.peek()[question] === answer)
          waiting.update((latest) => withAnswer(latest, question, ''));
      }
    }
  }

  function sendSoon(): void {
    timer ??= setTimeout(async () => {
      refused.value = false;
      await sendAll();
      timer = undefined;
      if (anyUnsent.peek() && !refused.peek() && !closed) sendSoon();
    }, saveEveryMs);
  }
  if (anyUnsent.peek()) sendSoon();

  function openBook(lesson: LessonId): AnswerBook {
    const waiting = unsent.get(lesson)!;
    // What was typed here outranks the room's copy for good, because that copy may lag behind its acknowledgement.
    const typed = signal<Answers>(waiting.peek());
    return {
      key: keyOf(lesson),
      answers: computed(() => ({ ...link.you.value.answers, ...typed.value })),
      write(question, answer) {
        typed.value = { ...typed.peek(), [question]: answer };
        waiting.update((latest) => ({ ...latest, [question]: answer }));
        sendSoon();
      },
    };
  }

  return {
    /** Pre: it is the lesson that the class is at. */
    openBook,
    saving: computed(() => {
      if (!anyUnsent.value) return 'saved';
      return refused.value ? 'refused' : link.status.value === 'online' ? 'waiting' : 'offline';
    }),
    close(): void {
      closed = true;
      clearTimeout(timer);
    },
  };
}
