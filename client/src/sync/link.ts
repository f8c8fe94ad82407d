// A page's link to a room: the session on a real socket, with its state as signals.

import { language } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Intent } from '@deerwood/shared/protocol/intents';
import { type Pointer, rulesVersion, type ServerMessage } from '@deerwood/shared/protocol/messages';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { Credentials } from '@deerwood/shared/protocol/requests';
import type { YouView } from '@deerwood/shared/protocol/views';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import type { Round } from '@deerwood/shared/rounds/round';
import type { Placement } from '@deerwood/shared/sync/outbox';
import { Session } from '@deerwood/shared/sync/session';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { takeLine } from './line';
import { isTurnedAway, keepConnected, reportDisconnections } from './reconnection';
import { type ShownRoom, shownRoom } from './shown-room';
import { watchForSilence } from './silence';
import { throttled } from './throttle';

interface Happenings {
  applied: RoundEvent[];
  refused: ServerRefusal;
  pointed: Pointer;
}

/** What became of a seat that can still be restored. */
type Gone = 'left' | 'removed';

export interface Link {
  /** The room's present code, which the host can change. To store something, use `storageCodeOf`. */
  readonly code: string;
  /** Also `offline` while a connection that is still open has gone silent. */
  readonly status: ReadonlySignal<Session['status']>;
  /** Why the server will not let this page in. */
  readonly turnedAway: ReadonlySignal<ServerRefusal | Gone | undefined>;
  readonly stalled: ReadonlySignal<boolean>;
  /** Both are set before the status is first `online`. */
  readonly room: ReadonlySignal<ShownRoom>;
  readonly you: ReadonlySignal<YouView>;
  /** A new shallow copy at every change, for the canvas and the clock. */
  readonly round: ReadonlySignal<Round | null>;
  /** The same at a pace that can be read, for everything else. */
  readonly steadyRound: ReadonlySignal<Round | null>;
  readonly pending: ReadonlySignal<Placement[]>;
  place(cells: Cell[]): void;
  /** Always answers: `unavailable` if the server does not. Nothing is kept for later while offline. */
  send(intent: Intent): Promise<Ack>;
  /** Returns a function that stops the listening. */
  on<Name extends keyof Happenings>(name: Name, listener: (happening: Happenings[Name]) => void): () => void;
  close(): void;
}

const answerWithinMs = 8000;
const askIfRestoredMs = 3000;

export function createLink(code: string, credentials: Credentials): Link {
  const happenings = new EventTarget();
  const tell = <Name extends keyof Happenings>(name: Name, detail: Happenings[Name]) =>
    void happenings.dispatchEvent(new CustomEvent(name, { detail }));
  const life = new AbortController();

  const socket = takeLine(code)
    .socket('/', { auth: { ...credentials, rules: rulesVersion, language } })
    .connect();
  const session: Session = new Session(
    {
      intent(intent, answer) {
        socket.emit('intent', intent, (ack: Ack) => {
          answer(ack);
          silence.heard();
        });
        silence.asked();
      },
      seen: (frame) => void socket.emit('seen', frame),
      resync: () => void socket.emit('resync'),
    },
    {
      changed: publish,
      applied: (events) => tell('applied', events),
      refused: (reason) => tell('refused', reason),
      pointed: (pointer) => tell('pointed', pointer),
    },
    // Unlike `performance.now()`, the date goes on while a laptop's lid is shut.
    () => Date.now(),
  );

  const status = signal(session.status);
  const turnedAway = signal<ServerRefusal | Gone>();
  const stalled = signal(false);
  const room = signal(session.room!);
  const you = signal(session.you!);
  const round = signal<Round | null>(null);
  const pending = signal<Placement[]>([]);

  let unanswered = 0;
  function isOwed(): boolean {
    if (session.status !== 'online' || session.stalled || life.signal.aborted) return false;
    const { round, pending } = session;
    const ticking = round && !round.paused && (round.phase === 'running' || round.countdown > 0);
    return unanswered + pending.length > 0 || Boolean(ticking && round.phase !== 'results');
  }
  const silence = watchForSilence(isOwed, publish);

  function publish(): void {
    batch(() => {
      status.value = session.status === 'online' && silence.silent ? 'offline' : session.status;
      stalled.value = session.stalled;
      room.value = session.room!;
      you.value = session.you!;
      round.value = session.round && { ...session.round };
      pending.value = session.pending;
    });
  }

  socket.onAny((...message) => {
    session.receive(message as ServerMessage);
    silence.heard();
  });
  socket.io.on('ping', silence.heard);
  reportDisconnections(socket, session);
  const tryAgain = keepConnected(socket, session, life.signal);
  socket.on('connect', () => (turnedAway.value = undefined));
  socket.on('connect_error', (error: Error & { data?: { gone?: Gone } }) => {
    const gone = error.data?.gone;
    if (isTurnedAway(socket, error)) turnedAway.value = gone ?? (error.message as ServerRefusal);
    if (gone) setTimeout(askIfRestored, askIfRestoredMs);
  });

  function askIfRestored(): void {
    if (life.signal.aborted) return;
    if (document.hidden) setTimeout(askIfRestored, askIfRestoredMs);
    else socket.connect();
  }

  const catchUp = () => !document.hidden && socket.connected && socket.emit('resync');
  document.addEventListener('visibilitychange', catchUp, { signal: life.signal });
  // A forgotten tab must not come back by itself and take the seat from the one in use.
  socket.io.on('reconnect_attempt', () => {
    if (credentials.role !== 'player' || !document.hidden) return;
    socket.disconnect();
    document.addEventListener('visibilitychange', tryAgain, { once: true, signal: life.signal });
  });

  const presentCode = computed(() => room.value?.code ?? code);
  return {
    get code() {
      return presentCode.value;
    },
    status,
    turnedAway,
    stalled,
    room: computed(() => room.value && shownRoom(room.value)),
    you,
    round,
    steadyRound: throttled(round, life.signal),
    pending,
    place: (cells) => session.place(cells),
    async send(intent) {
      if (status.peek() !== 'online') return { ok: false, error: 'unavailable' };
      unanswered++;
      silence.asked();
      const ack: Ack | undefined = await socket
        .timeout(answerWithinMs)
        .emitWithAck('intent', intent)
        .catch(() => undefined);
      unanswered--;
      if (ack) silence.heard();
      return ack ?? { ok: false, error: 'unavailable' };
    },
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      happenings.addEventListener(name, hear);
      return () => happenings.removeEventListener(name, hear);
    },
    close() {
      life.abort();
      socket.disconnect();
    },
  };
}
