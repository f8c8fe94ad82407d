// The rooms that this server has in memory: opening new ones, and waking stored ones when someone asks.
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest, OpenRequest } from '@deerwood/shared/protocol/requests';
import { makeCode, parseCode } from '@deerwood/shared/protocol/room-code';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { type Answer, ClassStore } from '../classes/class-store';
import { addClass, eraseWholeClass, prepareNewPeriod } from '../classes/classes';
import { addPeriod, classOfRoom, goesWithRoom } from '../classes/periods';
import { moveClassOutOfJournal } from '../classes/released-rooms';
import { findOrAddTeacher, teacherWithKey } from '../classes/teachers';
import type { Joined } from '../seats/seating';
import { actorWith, makeToken } from '../secrets';
import { Restorer } from '../state/restore';
import { blankState, isReachable, seatOf } from '../state/room-state';
import { createTickContext } from '../state/tick-context';
import type { Keeping } from '../storage/class-erasure';
import { Admission, type Capacity } from './admission';
import { ClassLink } from './class-link';
import { openRoom } from './opening';
import { Room, type World } from './room';

export interface Opened {
  code: string;
  /** The host's key: the teacher's, or in a friends' room the token of their seat. */
  token: string;
  classId?: string;
}

/** Who is asking for a room. */
interface Visitor {
  token?: string;
  /** Wants to stay connected, and so to keep the room awake, without a seat. */
  watching?: boolean;
}

type Found = Result<Room, ServerRefusal>;

export class Directory {
  /** By id. */
  readonly awake = new Map<string, Room>();
  readonly classes: ClassStore;
  /** A room is entered here before it has loaded, so that two visitors at once wake only one. */
  private readonly rooms = new Map<string, Promise<Found>>();
  private readonly closing = new AbortController();
  private readonly world: World;
  private readonly admission: Admission;
  private readonly restorer: Restorer;

  constructor(world: World, capacity: Capacity & Partial<Keeping>) {
    this.classes = new ClassStore(world, capacity);
    this.world = world;
    this.admission = new Admission(world.clock, capacity, this.awake);
    this.restorer = new Restorer(world.clock, world.store);
  }

  /** `key` is that of a teacher who has classes already. */
  async open(request: OpenRequest, key = ''): Promise<Answer<Opened>> {
    if (!this.admission.mayOpen()) return fail('serverFull');
    try {
      if (request.mode !== 'class') return await this.create(request);
      return await (request.classId
        ? this.openPeriod(request, request.classId, key)
        : this.openClass(request, key));
    } catch (error) {
      this.world.log.warn({ err: error }, 'A new room could not be saved');
      return fail('unavailable');
    }
  }

  /** Takes a code as someone typed it. Whoever has a key or a seat can always wake their room. */
  async find(typed: string, { token, watching }: Visitor = {}): Promise<Found> {
    const code = parseCode(typed);
    const id = await this.idOf(code);
    if (!id.ok) return id;
    if (watching && !token && !this.rooms.has(id.value) && !this.admission.mayWatch())
      return fail('serverFull');
    while (!this.closing.signal.aborted) {
      if (!this.rooms.has(id.value)) this.rooms.set(id.value, this.wake(id.value));
      const found = await this.rooms.get(id.value)!;
      if (!found.ok) return found;
      if (!isReachable(found.value.state, code!, actorWith(token))) return fail('unknownRoom');
      if (found.value.hold()) return found;
      await found.value.closed;
    }
    return fail('unavailable');
  }

  /** A class that has yet to begin is refused if the server could not carry it. Nobody is refused their own seat. */
  async join(typed: string, request: JoinRequest): Promise<Result<Joined, ServerRefusal>> {
    const room = await this.find(typed, request);
    if (!room.ok) return room;
    const isNew = request.seatCode === undefined && !seatOf(room.value.state, actorWith(request.token));
    return isNew && !this.admission.mayJoin(room.value) ? fail('serverFull') : room.value.join(request);
  }

  /** For a room that cannot be woken, and so cannot be deleted by an intent. */
  async deleteDamaged(typed: string, key: string): Promise<Result<object, ServerRefusal>> {
    const found = await this.find(typed, { token: key });
    if (found.ok || found.error !== 'roomDamaged') return found.ok ? fail('notNow') : found;
    const { store } = this.world;
    const id = (await store.resolve(parseCode(typed)!))!;
    const own = await classOfRoom(this.classes.sql, id);
    if (!key || (own?.key_hash ?? (await store.hostKeyHash(id))) !== actorWith(key).tokenHash)
      return fail('notHost');
    await store.end(id);
    if (own && (await goesWithRoom(this.classes.sql, own, id))) await eraseWholeClass(this.classes, own.id);
    return ok({});
  }

  /** Saves and closes every room. */
  async close(): Promise<void> {
    this.closing.abort();
    const rooms = await Promise.all(this.rooms.values());
    await Promise.all(rooms.map((found) => (found.ok ? found.value.close() : undefined)));
  }

  private async create(request: OpenRequest, teachersKey?: string): Promise<Answer<Opened>> {
    for (;;) {
      const code = makeCode(this.world.random);
      const context = createTickContext(blankState(code), this.world, new Set(), 1);
      const key = openRoom(context, request, teachersKey);
      if (!key.ok) return key;
      const { recorded, state } = context;
      const first = { sequence: 1, events: JSON.stringify(recorded), hostKeyHash: state.hostKeyHash };
      if (await this.world.store.create(code, first)) return ok({ code, token: key.value });
    }
  }

  private async openClass(request: OpenRequest, givenKey: string): Promise<Answer<Opened>> {
    const { teacher, key } = await findOrAddTeacher(this.classes, givenKey);
    const id = makeToken(this.world.random);
    const added = await addClass(this.classes, teacher, { id, timeZone: request.timeZone });
    return added.ok ? this.openPeriod(request, id, key) : added;
  }

  private async openPeriod(request: OpenRequest, classId: string, key: string): Promise<Answer<Opened>> {
    const teacher = await teacherWithKey(this.classes.sql, key);
    const saved = teacher ? await prepareNewPeriod(this.classes, teacher, classId) : fail('unknownKey');
    if (!saved.ok) return saved;
    const { forest, ...others } = saved.value;
    const settings = { ...others, ...(forest && !request.ownForest && { forest }), ...request.settings };
    const opened = await this.create({ ...request, classId, settings }, key);
    if (!opened.ok) return opened;
    const added = await addPeriod(this.classes, classId, opened.value.code);
    return added.ok ? ok({ ...opened.value, classId }) : added;
  }

  private async idOf(code: string | undefined): Promise<Result<string, ServerRefusal>> {
    try {
      const id = code && (this.rooms.has(code) ? code : await this.world.store.resolve(code));
      return id ? ok(id) : fail('unknownRoom');
    } catch (error) {
      this.world.log.warn({ err: error }, 'A code could not be looked up');
      return fail('unavailable');
    }
  }

  private async wake(id: string): Promise<Found> {
    const found = await this.load(id);
    if (found.ok) {
      this.admission.trim();
      this.awake.set(id, found.value);
      void found.value.closed.then(() => {
        this.awake.delete(id);
        this.rooms.delete(id);
      });
    } else {
      if (found.error === 'roomDamaged') this.world.log.error({ room: id }, 'A room is damaged');
      this.rooms.delete(id);
    }
    return found;
  }

  private async load(id: string, mayMigrate = true): Promise<Found> {
    const { store, clock, log } = this.world;
    try {
      const stored = await store.open(id);
      if (!stored.ok) return stored;
      const restored = await this.restorer.restore(id, stored.value, this.closing.signal);
      if (!restored) return fail('roomDamaged');
      if (restored.state.mode === 'class' && !restored.state.classId) {
        if (!mayMigrate) return fail('roomDamaged');
        await moveClassOutOfJournal(store.database, id, clock.dateMs());
        return await this.load(id, false);
      }
      const classLink = await ClassLink.open(this.classes, restored.state);
      if (!classLink?.classIsGone) return ok(new Room(this.world, stored.value, restored, classLink));
      classLink.close();
      return fail('roomEnded');
    } catch (error) {
      if (!this.closing.signal.aborted) log.warn({ room: id, err: error }, 'A room could not be read');
      return fail('unavailable');
    }
  }
}
