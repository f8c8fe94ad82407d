// Tells a room's viewers what has happened: frames for those who keep up, and a snapshot for any who cannot.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import type { Frame, Pointer, ServerMessage } from '@deerwood/shared/protocol/messages';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { roundChecksum, saveRound } from '@deerwood/shared/rounds/round';
import { membersOf, playerAt } from '@deerwood/shared/rounds/round-base';
import { standingsOf } from '../results/standings';
import { refereeOf } from '../rounds/referees';
import { isRoundEvent, type JournalEvent } from '../state/events';
import { type RoomState, roundInPlay } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { TokenBucket } from '../token-bucket';
import type { Attendance, Peers, Viewer } from './attendance';
import { roomView, type Surroundings, youView } from './views';

const framesPerChecksum = 2 * ticksPerSecond;
/** A socket's queue cannot be seen from here, so lag is judged by the frames that a viewer says it has seen. */
const mostUnseenFrames = 2 * framesPerChecksum;
const mostFramesBehind = 30 * ticksPerSecond;
/** A snapshot is far more work than a frame. Whoever asks for another sooner waits for it. */
const ticksBetweenSnapshots = ticksPerSecond;
/** The console's marks are the whole class's, so they are not sent for every save. */
const ticksBetweenMarks = ticksPerSecond / 2;

interface Progress {
  feed: 'needsSnapshot' | 'following' | 'behind';
  seen: number;
  /** The last frame sent that the viewer will answer. */
  lastChecked: number;
  snapshotDueAtTick: number;
  /** What they were last told about themselves, as JSON. */
  you: string;
}

/** These happen all the time, and change nothing in the room's view. */
const isRoutine = (event: JournalEvent): boolean =>
  isRoundEvent(event) || event.type === 'placed' || event.type === 'entered' || event.type === 'lastCall';

/** Anyone with the room's code can cause these as often as they like. */
const isComingOrGoing = (event: JournalEvent): boolean =>
  !isRoundEvent(event) &&
  (event.type === 'seated' || event.type === 'seatChanged' || event.type === 'hostChanged');

const peersOf = (viewers: Viewer[]): string[] => viewers.map(({ peer }) => peer);

export class Broadcast {
  private frame = 0;
  private ticks = 0;
  private otherChangesTold = 0;
  private roomTold = '';
  /** The room's view has changed since it was last sent to everyone. */
  private roomIsStale = false;
  /** The view goes to everyone and grows with the room, so a seat that keeps coming and going must not send it each time. */
  private readonly roomViews = new TokenBucket(4, 1 / 8);
  private mostAttending = 0;
  private marksAreStale = false;
  private readonly progress = new WeakMap<Viewer, Progress>();
  private readonly state: RoomState;
  private readonly epoch: number;
  private readonly attendance: Attendance;
  private readonly peers: Peers;

  constructor(state: RoomState, epoch: number, attendance: Attendance, peers: Peers) {
    this.state = state;
    this.epoch = epoch;
    this.attendance = attendance;
    this.peers = peers;
  }

  /**
   * Call once a tick, when its events are stored or are quiet, and the state is just after them.
   * `audience` is who was here when the tick was decided. Anyone since then waits for the next, by when
   * they have a colony, and whatever their seat sent from an earlier connection has been decided. `savers` are the
   * students whose work has changed.
   */
  tell(
    context: TickContext,
    audience: readonly Viewer[],
    hostAsked: boolean,
    savers?: ReadonlySet<string>,
  ): void {
    const { recorded: events, dateMs } = context;
    this.ticks++;
    const otherChanges = this.attendance.changes + this.state.classCopy.changes;
    const changed = !events.every(isRoutine) || this.otherChangesTold !== otherChanges;
    this.otherChangesTold = otherChanges;
    this.roomIsStale ||= changed;
    const roomIsDue = this.roomIsStale && (hostAsked || this.maySendRoom(context));

    const following: Viewer[] = [];
    const joining: Viewer[] = [];
    for (const viewer of audience) {
      if (!this.attendance.viewers.has(viewer)) continue;
      const { feed, snapshotDueAtTick } = this.judgeLag(viewer);
      if (feed === 'following') following.push(viewer);
      else if (feed === 'needsSnapshot' && this.ticks >= snapshotDueAtTick) joining.push(viewer);
    }
    if (changed || roomIsDue || joining.length > 0) this.sendViews(following, joining, roomIsDue, dateMs);
    this.sendSaves(following, dateMs, savers);
    const roundEvents = events.filter(isRoundEvent);
    if (roundEvents.length > 0) this.sendFrame(following, roundEvents);
    if (joining.length > 0) this.sendSnapshot(joining);
  }

  seen(viewer: Viewer, frame: number): void {
    const progress = this.progressOf(viewer);
    progress.seen = Math.max(progress.seen, Math.min(frame, progress.lastChecked));
    if (progress.feed === 'behind' && progress.seen === progress.lastChecked) progress.feed = 'needsSnapshot';
  }

  resync(viewer: Viewer): void {
    const progress = this.progressOf(viewer);
    if (progress.feed === 'following') progress.feed = 'needsSnapshot';
  }

  /** Passes a ghost or a ping to the sender's teammates, in a round whose deer are placed in the open. */
  point(pointer: Pointer): void {
    const round = roundInPlay(this.state);
    const player = round && refereeOf(round).judgePlacement && playerAt(round, pointer.seat);
    if (!player) return;
    const mates = new Set<number | null>(membersOf(round, player.colony).map(({ seat }) => seat));
    mates.delete(pointer.seat);
    const viewers = [...this.attendance.viewers].filter((viewer) => mates.has(viewer.seat));
    this.send(
      viewers.filter((viewer) => this.progressOf(viewer).feed === 'following'),
      ['pointer', pointer],
    );
  }

  send(viewers: Viewer[], message: ServerMessage): void {
    if (viewers.length > 0) this.peers.send(peersOf(viewers), message);
  }

  private progressOf(viewer: Viewer): Progress {
    let progress = this.progress.get(viewer);
    if (!progress) {
      progress = {
        feed: 'needsSnapshot',
        seen: this.frame,
        lastChecked: this.frame,
        snapshotDueAtTick: 0,
        you: '',
      };
      this.progress.set(viewer, progress);
    }
    return progress;
  }

  private judgeLag(viewer: Viewer): Progress {
    const progress = this.progressOf(viewer);
    // Someone who has answered all that they were asked is not slow, however long ago that was.
    if (progress.seen === progress.lastChecked) progress.seen = progress.lastChecked = this.frame;
    const unseen = this.frame - progress.seen;
    if (unseen > mostUnseenFrames) progress.feed = 'behind';
    if (unseen > mostFramesBehind) this.attendance.dismiss(viewer);
    return progress;
  }

  /** A class that is arriving is shown at once. Other comings and goings are shown at a limited rate. */
  private maySendRoom({ recorded, nowMs }: TickContext): boolean {
    const attending = this.state.seats.length + this.attendance.connectedSeats.size;
    const growing = attending > this.mostAttending;
    this.mostAttending = Math.max(attending, this.mostAttending);
    const movedOn = recorded.some((event) => !isRoutine(event) && !isComingOrGoing(event));
    return growing || movedOn || this.roomViews.spend(nowMs);
  }

  private sendViews(following: Viewer[], joining: Viewer[], roomIsDue: boolean, dateMs: number): void {
    const surroundings = this.surroundings(dateMs);
    const room = roomView(this.state, surroundings);
    const text = JSON.stringify(room);
    const isNews = text !== this.roomTold;
    this.send(isNews && roomIsDue ? [...following, ...joining] : joining, ['room', room]);
    if (roomIsDue) [this.roomTold, this.roomIsStale] = [text, false];
    // Those who are joining have been told something that the others have not.
    else if (isNews && joining.length > 0) this.roomTold = '';

    // The console lists every seat too, and so keeps the same pace.
    this.sendYou([...following.filter(({ role }) => roomIsDue || role !== 'host'), ...joining], surroundings);
  }

  /** A saved answer concerns only its own seat and the host. */
  private sendSaves(following: Viewer[], dateMs: number, savers: ReadonlySet<string> | undefined): void {
    this.marksAreStale ||= !!savers?.size;
    const marksAreDue = this.marksAreStale && this.ticks % ticksBetweenMarks === 0;
    if (!savers?.size && !marksAreDue) return;
    if (marksAreDue) this.marksAreStale = false;
    const concerned = following.filter(({ role, seat }) =>
      role === 'host' ? marksAreDue : seat !== null && savers?.has(this.state.seats[seat - 1]!.student ?? ''),
    );
    this.sendYou(concerned, this.surroundings(dateMs));
  }

  private surroundings(dateMs: number): Surroundings {
    const { connectedSeats: connected, mixesLanguages } = this.attendance;
    return { connected, mixesLanguages, standings: standingsOf(this.state), dateMs };
  }

  private sendYou(viewers: Viewer[], surroundings: Surroundings): void {
    for (const viewer of viewers) {
      const progress = this.progressOf(viewer);
      const you = youView(this.state, viewer, surroundings);
      // A page knows of its own placements and entry, unless it has only just arrived.
      const news = JSON.stringify({
        ...you,
        lastPlacement: null,
        entry: null,
        console: { ...you.console, dateMs: null },
      });
      if (news !== progress.you || progress.feed === 'needsSnapshot') this.send([viewer], ['you', you]);
      progress.you = news;
    }
  }

  private sendFrame(viewers: Viewer[], events: RoundEvent[]): void {
    const round = this.state.round!;
    const frame: Frame = [this.epoch, ++this.frame, events];
    // When the round stands still no other frame may follow for a long time, so this one is checked.
    if (this.frame % framesPerChecksum === 0 || round.paused || round.phase === 'results') {
      frame[3] = roundChecksum(round);
      for (const viewer of viewers) this.progressOf(viewer).lastChecked = this.frame;
    }
    this.send(viewers, ['frame', frame]);
  }

  private sendSnapshot(viewers: Viewer[]): void {
    const { round } = this.state;
    this.send(viewers, [
      'snapshot',
      { epoch: this.epoch, number: this.frame, round: round && saveRound(round) },
    ]);
    for (const viewer of viewers) {
      const progress = this.progressOf(viewer);
      progress.feed = 'following';
      progress.snapshotDueAtTick = this.ticks + ticksBetweenSnapshots;
    }
  }
}
