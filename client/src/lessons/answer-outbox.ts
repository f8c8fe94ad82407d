// A student's answers on their way to the server, through a room or from home. Each stays in the browser until the
// server has said that it has it.

import type { Submission } from '@deerwood/shared/activities/answers';
import type { AnswerSave } from '@deerwood/shared/classes/requests';
import { limits } from '@deerwood/shared/limits';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { isPassing } from '@deerwood/shared/protocol/refusals';
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { storedAnswers, storedTries } from './stored-answers';

interface Destination<Id extends string> {
  /** The activities that may have answers waiting. */
  ids: readonly Id[];
  storageKeyOf(id: Id): string;
  send(id: Id, save: AnswerSave): Promise<Ack>;
  isOnline: ReadonlySignal<boolean>;
  /** Changes whenever the server's copy of the work arrives. */
  received: ReadonlySignal<unknown>;
}

export type AnswerOutbox<Id extends string = string> = ReturnType<typeof openAnswerOutbox<Id>>;

function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _, ...others } = record;
  return others;
}

const nothing: Submission = { answers: {}, tries: {} };

export function openAnswerOutbox<Id extends string>({
  ids,
  storageKeyOf,
  send,
  isOnline,
  received,
}: Destination<Id>) {
  const queues = ids.map((id) => ({
    id,
    // An empty answer counts here: the server has yet to hear that it was taken back.
    drafts: storedAnswers(`${storageKeyOf(id)}.unsent`),
    tries: storedTries(`${storageKeyOf(id)}.unsent-tries`),
    /** What each draft was begun from, by which the server can tell that another device has answered meanwhile. */
    bases: storedAnswers(`${storageKeyOf(id)}.unsent-from`),
    writtenAtMs: storedAnswers(`${storageKeyOf(id)}.unsent-at`),
    /** Acknowledged since the server's copy came, which a slow connection may get long after the acknowledgement. */
    saved: signal({ since: received.peek(), ...nothing }),
  }));
  type Queue = (typeof queues)[number];
  const queueOf = (id: Id) => queues.find((queue) => queue.id === id)!;
  const savedLately = ({ saved }: Queue): Submission =>
    saved.value.since === received.value ? saved.value : nothing;
  const hasUnsent = ({ drafts, tries }: Queue) => Object.keys({ ...drafts.value, ...tries.value }).length > 0;
  const anyUnsent = computed(() => queues.some(hasUnsent));
  const refusal = signal<ServerRefusal | undefined>(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sending: Promise<void> | undefined;
  let wanted = false;
  let closed = false;

  async function sendOne(queue: Queue, question: string, answer: string, draft?: true) {
    const ageMs = Date.now() - Number(queue.writtenAtMs.peek()[question] ?? Date.now());
    const ageSeconds = Math.min(2 ** 31, Math.max(0, Math.floor(ageMs / 1000)));
    const ack = await send(queue.id, {
      question,
      answer,
      draft,
      replaces: queue.bases.peek()[question],
      ageSeconds,
    });
    if (!ack.ok) return ack.error;
    const { answers, tries } = savedLately(queue);
    queue.saved.value = {
      since: received.peek(),
      answers: { ...answers, [question]: answer },
      tries: draft ? tries : { ...tries, [question]: [...(tries[question] ?? []), answer] },
    };
    queue.bases.update((latest) => ({ ...latest, [question]: answer }));
    return undefined;
  }

  /** Tries go first and in order, and then the answer as it stands. Any of them is safe to send twice. */
  async function sendQuestion(queue: Queue, question: string) {
    const { drafts, tries, bases } = queue;
    for (const answer of tries.peek()[question] ?? []) {
      const error = await sendOne(queue, question, answer);
      if (error) return error;
      tries.update((latest) => {
        const left = latest[question]?.filter((each) => each !== answer) ?? [];
        return left.length > 0 ? { ...latest, [question]: left } : without(latest, question);
      });
    }
    const answer = drafts.peek()[question];
    // A try that was made meanwhile must not arrive after the answer that followed it.
    if (answer === undefined || tries.peek()[question]) return undefined;
    const error = await sendOne(queue, question, answer, true);
    if (error) return error;
    drafts.update((latest) =>
      latest[question] === answer && !tries.peek()[question] ? without(latest, question) : latest,
    );
    if (!(question in drafts.peek())) bases.update((latest) => without(latest, question));
    return undefined;
  }

  async function sendAll(): Promise<ServerRefusal | undefined> {
    let refused: ServerRefusal | undefined;
    for (const queue of queues) {
      for (const question of Object.keys({ ...queue.tries.peek(), ...queue.drafts.peek() })) {
        const error = closed ? 'unavailable' : await sendQuestion(queue, question);
        if (isPassing(error)) return error;
        refused ??= error;
      }
    }
    return refused;
  }

  async function sendWhileWanted(): Promise<void> {
    while (wanted) {
      wanted = false;
      refusal.value = await sendAll();
    }
    sending = undefined;
    if (anyUnsent.peek() && (!refusal.peek() || isPassing(refusal.peek()))) sendSoon();
  }

  function sendNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    wanted = true;
    sending ??= sendWhileWanted();
    return sending;
  }

  function sendSoon(): void {
    if (!closed) timer ??= setTimeout(sendNow, limits.answerSaveSeconds * 1000);
  }

  // This also finds what was left by an earlier visit, or by another tab.
  const stopWatching = effect(() => {
    if (anyUnsent.value && isOnline.value) sendSoon();
  });
  // A lid that is being shut may not open on this page again.
  globalThis.document?.addEventListener('visibilitychange', sendNow);

  /** `shown` is the answer that was on screen before this change. */
  function write(id: Id, question: string, answer: string, shown: string): void {
    const { drafts, bases, writtenAtMs } = queueOf(id);
    writtenAtMs.update((latest) => ({ ...latest, [question]: String(Date.now()) }));
    if (!(question in drafts.peek())) bases.update((latest) => ({ ...latest, [question]: shown }));
    drafts.update((latest) => ({ ...latest, [question]: answer }));
    sendSoon();
  }

  return {
    storageKeyOf,
    write,
    check(id: Id, question: string, answer: string, shown: string): void {
      write(id, question, answer, shown);
      queueOf(id).tries.update((latest) => ({
        ...latest,
        [question]: [...new Set([...(latest[question] ?? []), answer])],
      }));
      void sendNow();
    },
    /** Returns what the server's copy does not show yet, earliest first: answers, and tries as they were typed. */
    pending(id: Id): Submission[] {
      const queue = queueOf(id);
      return [savedLately(queue), { answers: queue.drafts.value, tries: queue.tries.value }];
    },
    hasUnsent: (id: Id) => hasUnsent(queueOf(id)),
    refusal: refusal as ReadonlySignal<ServerRefusal | undefined>,
    status: computed(() => {
      if (!anyUnsent.value) return 'saved';
      if (!isOnline.value || refusal.value === 'unavailable') return 'offline';
      return refusal.value && !isPassing(refusal.value) ? 'refused' : 'saving';
    }),
    sendNow,
    close(): void {
      closed = true;
      clearTimeout(timer);
      stopWatching();
      globalThis.document?.removeEventListener('visibilitychange', sendNow);
    },
  };
}
