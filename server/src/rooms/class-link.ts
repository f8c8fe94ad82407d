// Keeps an awake room and its class in step. It reads before a tick and writes after one, and never during it, so the
// room's decisions stay free of I/O.
import { lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import type { PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import type { ClassStore } from '../classes/class-store';
import { readMerges } from '../classes/merges';
import { readPeriod, writeCode } from '../classes/periods';
import { readCopiedRounds, writeRound } from '../classes/results';
import { readHeading, readStudents, readWork, writeUpdates } from '../classes/room-copy';
import { retiredIn } from '../classes/students';
import { saveAnswer } from '../classes/submissions';
import { followClass } from '../seats/students';
import type { ClassUpdate } from '../state/class-copy';
import { type Actor, type RoomState, seatOf, summaryOfRound } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

/** A change that another server of a cluster makes is noticed within this time. */
const lookEveryMs = 2000;

export class ClassLink {
  private seen = { revision: -1, saves: -1, atMs: -Infinity };
  private isStale = true;
  /** What was read and has yet to be acted on. */
  private news: { merges: Map<string, string> } | 'classGone' | undefined;
  private savers = new Set<string>();
  private unsaved: ClassUpdate[] = [];
  private copiedRounds = new Map<number, string>();
  private copiedCode: string | null | undefined;
  private roundsMayDiffer = true;
  private waiting: (() => void)[] = [];
  private readonly stopWatching: () => void;
  private readonly classes: ClassStore;
  private readonly state: RoomState;
  private readonly classId: string;

  private constructor(classes: ClassStore, state: RoomState, classId: string) {
    this.classes = classes;
    this.state = state;
    this.classId = classId;
    this.stopWatching = classes.watch(classId, () => this.wantRead());
  }

  /** Fills the state's copy of its class. Returns undefined for a friends' room, and rejects if the store fails. */
  static async open(classes: ClassStore, state: RoomState): Promise<ClassLink | undefined> {
    if (!state.classId) return undefined;
    const link = new ClassLink(classes, state, state.classId);
    try {
      link.copiedRounds = await readCopiedRounds(classes.sql, state.classId, state.id);
      link.copiedCode = (await readPeriod(classes.sql, state.id))?.code;
      await link.read();
    } catch (error) {
      link.close();
      throw error;
    }
    return link;
  }

  get classIsGone(): boolean {
    return this.news === 'classGone';
  }

  get mustSave(): boolean {
    return this.unsaved.length > 0 || this.roundsMayDiffer || this.copiedCode !== this.state.code;
  }

  wantRead(): void {
    this.isStale = true;
  }

  /** Resolves once everyone has been told of all that the class held when it was called. */
  caughtUp(): Promise<void> {
    this.wantRead();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** An answer is still taken after the class is called back: the last words typed may be on their way. */
  async saveAnswer(
    actor: Actor,
    { lesson, ...save }: Extract<PlayerIntent, { type: 'answer' }>,
  ): Promise<Ack> {
    const student = seatOf(this.state, actor)?.student;
    if (!student) return fail('notSeated');
    const whose = { classId: this.classId, assignment: lessonAssignmentId(lesson), student };
    const saved = await saveAnswer(this.classes, whose, save).catch(() => fail('unavailable'));
    if (!saved.ok) return saved.error === 'unknownAssignment' ? fail('notNow') : saved;
    await this.caughtUp();
    return accepted;
  }

  /** Call before a tick. Returns a function to call once everyone has been told of it. A room plays on with an old copy. */
  async refresh(): Promise<() => void> {
    if (!this.isStale && this.classes.clock.nowMs() - this.seen.atMs < lookEveryMs) return () => {};
    const waiting = this.waiting.splice(0);
    await this.read().catch(() => {});
    return () => {
      for (const resolve of waiting) resolve();
    };
  }

  /** Call first in a tick. Returns the students whose work has changed. */
  follow(context: TickContext): ReadonlySet<string> {
    if (this.news === 'classGone') context.record({ type: 'ended' });
    else if (this.news) followClass(context, this.news.merges);
    const { savers } = this;
    [this.news, this.savers] = [undefined, savers.size > 0 ? new Set() : savers];
    return savers;
  }

  /** Call last in a tick. */
  add({ classUpdates, recorded }: TickContext): void {
    this.unsaved.push(...classUpdates);
    this.roundsMayDiffer ||= recorded.some(
      (event) => 'type' in event && (event.type === 'finished' || event.type === 'voided'),
    );
  }

  /** Comes before the journal, so that no seat is stored without its student. Rejects if the store fails. */
  async saveUpdates(): Promise<void> {
    if (this.unsaved.length === 0) return;
    await writeUpdates(this.classes, this.classId, this.state.id, this.unsaved);
    this.unsaved = [];
  }

  /** Comes after the journal, so that the class has no result or code that the room could lose. Rejects if the store fails. */
  async saveResults(): Promise<void> {
    const { id, code } = this.state;
    if (this.copiedCode !== code) await writeCode(this.classes, this.classId, id, code);
    this.copiedCode = code;
    if (!this.roundsMayDiffer) return;
    for (const record of this.state.rounds) {
      const summary = JSON.stringify(summaryOfRound(record));
      if (!record.result || this.copiedRounds.get(record.number) === summary) continue;
      await writeRound(this.classes, this.state, record);
      this.copiedRounds.set(record.number, summary);
    }
    this.roundsMayDiffer = false;
  }

  close(): void {
    this.stopWatching();
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private async read(): Promise<void> {
    const { classId, state } = this;
    const { sql, clock } = this.classes;
    const copy = state.classCopy;
    this.isStale = false;
    this.seen.atMs = clock.nowMs();
    const heading = await readHeading(sql, classId);
    if (!heading) {
      this.news = 'classGone';
      return;
    }
    copy.keyHash = heading.key_hash;
    const { revision, saves } = heading;
    if (revision !== this.seen.revision) {
      const seated = state.seats.flatMap(({ student }) => student ?? []);
      const merges = await readMerges(sql, classId, seated);
      const students = await readStudents(sql, classId, [...seated, ...merges.values()]);
      // A merge between those two reads must not be taken for an erasure.
      if (
        seated.some((id) => !students.has(merges.get(id) ?? id)) &&
        (await readHeading(sql, classId))?.revision !== revision
      ) {
        this.wantRead();
        return;
      }
      Object.assign(copy, {
        students,
        retired: await retiredIn(sql, classId),
        name: heading.name,
        kept: heading.kept === 1,
        changes: copy.changes + 1,
      });
      this.news = { merges };
    }
    if (revision !== this.seen.revision || saves !== this.seen.saves) {
      for (const lesson of state.lessonsGiven) {
        // A change to the class itself may have deleted work, which only reading all of it shows.
        const known = revision === this.seen.revision ? copy.work.get(lesson) : undefined;
        const changed = await readWork(sql, classId, lesson, known ? this.seen.saves : -1);
        copy.work.set(lesson, new Map([...(known ?? []), ...changed]));
        for (const [student] of changed) this.savers.add(student);
      }
    }
    Object.assign(this.seen, { revision, saves });
  }
}
