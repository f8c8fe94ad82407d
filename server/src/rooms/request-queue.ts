// The joins and intents that wait for a room's next tick, and the limits on what they may add to its journal.
// An answer is held back until its tick is stored.
import { limits } from '@deerwood/shared/limits';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { fail, type Result } from '@deerwood/shared/result';
import { type Joined, join } from '../seats/seating';
import type { Journal } from '../state/journal';
import type { TickContext } from '../state/tick-context';
import { TokenBucket } from '../token-bucket';
import type { Viewer } from './attendance';
import { decide, isHostIntent, type StoredIntent } from './decide';

interface Request {
  byHost: boolean;
  /** Returns the function that sends the answer. */
  decide(context: TickContext): () => void;
  abandon(): void;
}

/** Checking a name takes a while, so a crowd is spread over several ticks. */
const joinsPerTick = 50;

/** A room whose journal is full can still be brought to an end. */
const endings = new Set<StoredIntent['type']>(['end', 'deleteRoom']);

const changesIn = ({ recorded, state }: TickContext): number => recorded.length + state.classCopy.changes;

export class RequestQueue {
  private readonly intents: Request[] = [];
  private readonly joins: Request[] = [];
  private decided: { request: Request; answer(): void }[] = [];
  private readonly newSeats = new TokenBucket(limits.joinsBurst, limits.joinsPerSecond);
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  addJoin(request: JoinRequest, answer: (joined: Result<Joined, ServerRefusal>) => void): void {
    if (this.joins.length >= limits.waitingJoins) {
      answer(fail('tooFast'));
      return;
    }
    this.joins.push(
      requestFor<Result<Joined, ServerRefusal>>(false, answer, (context) => {
        if (this.journal.isFull) return fail('roomTooLarge');
        if (!this.newSeats.has(context.nowMs)) return fail('tooFast');
        const before = context.recorded.length;
        const joined = join(context, request);
        if (context.recorded.length > before) this.newSeats.spend(context.nowMs);
        return joined;
      }),
    );
  }

  addIntent(viewer: Viewer, intent: StoredIntent, answer: (ack: Ack) => void): void {
    const byHost = isHostIntent(intent);
    const bytes = byHost ? undefined : viewer.rates.journalBytes;
    this.intents.push(
      requestFor<Ack>(byHost, answer, (context) => {
        if (this.journal.isFull && !endings.has(intent.type)) return fail('roomTooLarge');
        if (bytes && !bytes.has(context.nowMs)) return fail('tooFast');
        const before = context.recorded.length;
        const ack = decide(context, viewer, intent);
        if (ack.ok) bytes?.charge(context.nowMs, JSON.stringify(context.recorded.slice(before)).length);
        return ack;
      }),
    );
  }

  /** `hostAsked` says that the host made one of the changes. */
  decide(context: TickContext): { changedRoom: boolean; hostAsked: boolean } {
    let [changedRoom, hostAsked] = [false, false];
    // All of them are held before any is decided, so that none is forgotten if a decision throws.
    const requests = [...this.intents.splice(0), ...this.joins.splice(0, joinsPerTick)];
    this.decided = requests.map((request) => ({ request, answer: request.abandon }));
    for (const each of this.decided) {
      const before = changesIn(context);
      each.answer = each.request.decide(context);
      if (changesIn(context) === before) continue;
      changedRoom = true;
      hostAsked ||= each.request.byHost;
    }
    return { changedRoom, hostAsked };
  }

  /** Call once what was decided is stored. */
  answer(): void {
    for (const { answer } of this.decided.splice(0)) answer();
  }

  abandon(): void {
    const unanswered = this.decided.splice(0).map(({ request }) => request);
    for (const request of [...unanswered, ...this.intents.splice(0), ...this.joins.splice(0)])
      request.abandon();
  }
}

function requestFor<Answer>(
  byHost: boolean,
  answer: (answer: Answer | { ok: false; error: 'unavailable' }) => void,
  decision: (context: TickContext) => Answer,
): Request {
  return {
    byHost,
    abandon: () => answer({ ok: false, error: 'unavailable' }),
    decide(context) {
      const decided = decision(context);
      return () => answer(decided);
    },
  };
}
