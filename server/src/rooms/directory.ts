// The rooms that this server has in memory: opening new ones, and waking stored ones when someone asks.
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { OpenRequest } from '@deerwood/shared/protocol/requests';
import { makeCode, parseCode } from '@deerwood/shared/protocol/room-code';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { blankState } from '../state/room-state';
import { createTickContext } from '../state/tick-context';
import type { StoredRoom } from '../storage/store';
import { openRoom } from './opening';
import { Room, type World } from './room';

export interface Opened {
  code: string;
  /** The host's key. In a friends' room it is also the token of their seat. */
  token: string;
}

export class Directory {
  readonly awake = new Map<string, Room>();
  /** A room is entered here before it has loaded, so that two visitors at once wake only one. */
  private readonly rooms = new Map<string, Promise<Result<Room, ServerRefusal>>>();
  private closing = false;
  private readonly world: World;
  private readonly mostRooms: number;
  private readonly isOverloaded: () => boolean;

  constructor(world: World, mostRooms: number, isOverloaded = () => false) {
    this.isOverloaded = isOverloaded;
    this.world = world;
    this.mostRooms = mostRooms;
  }

  /** Only new rooms are refused when the server is full. A room that exists can always be woken. */
  async open(request: OpenRequest): Promise<Result<Opened, ServerRefusal>> {
    const { store, random, log } = this.world;
    if (this.awake.size >= this.mostRooms || this.isOverloaded()) return fail('serverFull');
    try {
      for (;;) {
        const code = makeCode(random);
        const context = createTickContext(blankState(code), random, new Set(), 1);
        const key = openRoom(context, request);
        if (!key.ok) return key;
        if (await store.create(code, { sequence: 1, events: JSON.stringify(context.recorded) })) {
          return ok({ code, token: key.value });
        }
      }
    } catch (error) {
      log.warn({ err: error }, 'A new room could not be saved');
      return fail('unavailable');
    }
  }

  /** Takes a code as someone typed it. */
  async find(typed: string): Promise<Result<Room, ServerRefusal>> {
    const code = parseCode(typed);
    if (!code) return fail('unknownRoom');
    while (!this.closing) {
      if (!this.rooms.has(code)) this.rooms.set(code, this.wake(code));
      const found = await this.rooms.get(code)!;
      if (!found.ok || found.value.hold()) return found;
      await found.value.closed;
    }
    return fail('unavailable');
  }

  /** Saves and closes every room. */
  async close(): Promise<void> {
    this.closing = true;
    const rooms = await Promise.all(this.rooms.values());
    await Promise.all(rooms.map((found) => (found.ok ? found.value.close() : undefined)));
  }

  private async wake(code: string): Promise<Result<Room, ServerRefusal>> {
    const found = await this.load(code);
    if (found.ok) {
      this.awake.set(code, found.value);
      void found.value.closed.then(() => {
        this.awake.delete(code);
        this.rooms.delete(code);
      });
    } else {
      this.rooms.delete(code);
    }
    return found;
  }

  private async load(code: string): Promise<Result<Room, ServerRefusal>> {
    const { store, log } = this.world;
    try {
      const stored = await store.open(code);
      const found = stored.ok ? await this.revive(code, stored.value) : stored;
      if (!found.ok && found.error === 'roomDamaged') log.error({ room: code }, 'A room is damaged');
      return found;
    } catch (error) {
      log.warn({ room: code, err: error }, 'A room could not be read');
      return fail('unavailable');
    }
  }

  private async revive(code: string, stored: StoredRoom): Promise<Result<Room, ServerRefusal>> {
    try {
      return ok(new Room(this.world, code, stored));
    } catch {
      // The error is not logged, since a parser's message can quote the journal, names included.
      if (stored.snapshot === null) return fail('roomDamaged');
    }
    // A snapshot is only a short cut: the whole journal leads to the same place.
    const batches = await this.world.store.read(code, 1, stored.sequence);
    if (batches.length < stored.sequence) return fail('roomDamaged');
    return this.revive(code, { ...stored, snapshot: null, batches });
  }
}
