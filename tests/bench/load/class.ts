// A class as load: a host, and players who each place every three seconds. They share the host's one replica.
import { setTimeout as sleep } from 'node:timers/promises';
import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { limits } from '@deerwood/shared/limits';
import type { Frame, Snapshot } from '@deerwood/shared/protocol/messages';
import { supplyOf } from '@deerwood/shared/rounds/live/supply';
import { generationOf } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { Replica } from '@deerwood/shared/sync/replica';
import { LeanSocket } from './lean-socket';
import { type Deerwood, startDeerwood } from './processes';

const placeEveryMs = 3000;
const oldAtGeneration = 1200;
// Supply grows by three deer between placements, so a player cannot always afford the five of the first.
const rPentomino = cellsOf('.OO OO. .O.');
const corner = cellsOf('OO O.');

const below = (most: number): number => Math.floor(Math.random() * most);

/** Throws the refusal's code. */
export async function post(address: string, path: string, body: object) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(`http://${address}/api${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export class Class {
  readonly replica = new Replica();
  /** Since `startCounting`. */
  counts = { frames: [] as Frame[], placed: 0, accepted: 0, bytes: 0 };
  /** Frames that did not follow from the one before, or failed their checksum. */
  faults = 0;
  code = '';
  private host?: LeanSocket;
  private players: { seat: number; socket: LeanSocket }[] = [];
  private readonly timers: NodeJS.Timeout[] = [];
  private placements = 0;

  /** Resolves once a Live round is running and everyone is placing. */
  async open(address: string, size: number, seconds = 600): Promise<this> {
    await this.gather(address, size, seconds);
    return this.start();
  }

  /** Resolves once everyone is in the lobby. */
  async gather(address: string, size: number, seconds = 600): Promise<void> {
    const settings = {
      plan: [{ kind: 'live', counts: true, seconds }],
      teams: size > limits.colonies ? limits.teams : 0,
    };
    const { code, token } = await post(address, '/rooms', { mode: 'class', settings });
    this.host = new LeanSocket(address, code, { role: 'host', token }, (name, payload) => {
      if (name === 'snapshot') this.replica.load(payload as Snapshot);
      if (name !== 'frame') return;
      this.counts.frames.push(payload);
      if (this.replica.apply(payload) !== 'applied') this.faults++;
    });
    await this.host.connected;
    const seats = await Promise.all(
      Array.from({ length: size }, () => post(address, `/rooms/${code}/seats`, {})),
    );
    this.code = code;
    await this.connect(address, seats);
  }

  async start(): Promise<this> {
    await this.command({ type: 'start' });
    await this.command({ type: 'close' });
    this.startPlacing();
    return this;
  }

  /** Connects everyone to the bare server instead. They go on placing by the forest as they last saw it. */
  async moveTo(address: string): Promise<void> {
    this.host = new LeanSocket(address, this.code, {});
    await Promise.all([this.host.connected, this.connect(address, this.players)]);
    this.startPlacing();
  }

  async command(intent: object): Promise<void> {
    const ack = await this.host!.intend(intent);
    if (!ack.ok) throw new Error(`${JSON.stringify(intent)} was refused: ${ack.error}`);
  }

  startCounting(): void {
    this.counts = { frames: [], placed: 0, accepted: 0, bytes: 0 };
    for (const { socket } of this.players) socket.bytes = 0;
  }

  /** `bytes` is the mean for a player. Throws if anyone has lost their connection or the thread of the round. */
  counted(): Class['counts'] {
    if (this.faults > 0 || !this.players.every(({ socket }) => socket.isOpen))
      throw new Error('A class fell out of step. The machine may be too busy.');
    const bytes = this.players.reduce((sum, { socket }) => sum + socket.bytes, 0) / this.players.length;
    return { ...this.counts, frames: [...this.counts.frames], bytes };
  }

  silence(silent: boolean): void {
    for (const socket of [this.host!, ...this.players.map(({ socket }) => socket)]) socket.silent = silent;
  }

  dismissPlayers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    for (const { socket } of this.players) socket.close();
  }

  close(): void {
    this.dismissPlayers();
    this.host?.close();
  }

  private async connect(address: string, seats: { seat: number; token?: string }[]): Promise<void> {
    this.players = seats.map(({ seat, token }) => ({
      seat,
      socket: new LeanSocket(address, this.code, { role: 'player', token }),
    }));
    await Promise.all(this.players.map(({ socket }) => socket.connected));
  }

  private startPlacing(): void {
    for (const { seat, socket } of this.players) {
      const begin = () => this.timers.push(setInterval(() => this.place(seat, socket), placeEveryMs));
      this.timers.push(setTimeout(begin, below(placeEveryMs)));
    }
  }

  /** Near an edge of the colony's own land, found by reading on from a random cell. */
  private async place(seat: number, socket: LeanSocket): Promise<void> {
    const { round } = this.replica;
    if (socket.silent || round?.kind !== 'live' || round.phase === 'results') return;
    const { land, width, generation } = round.forest;
    const { colony } = playerAt(round, seat)!;
    const onward = land.indexOf(colony, below(land.length));
    const cell = onward >= 0 ? onward : Math.max(0, land.indexOf(colony));
    const stamp = supplyOf(round, seat) >= rPentomino.length ? rPentomino : corner;
    const cells = moved(stamp, (cell % width) + below(9) - 5, Math.floor(cell / width) + below(9) - 5);
    const id = ++this.placements;
    const ack = await socket.intend({ type: 'place', id, round: round.number, generation, cells });
    this.counts.placed++;
    if (ack.ok) this.counts.accepted++;
  }
}

/** Lends a new server and an empty list of classes. Afterwards it closes both. */
export async function withServer<Value>(
  flags: string[],
  use: (server: Deerwood, classes: Class[]) => Promise<Value>,
): Promise<Value> {
  const server = await startDeerwood(...flags);
  const classes: Class[] = [];
  try {
    return await use(server, classes);
  } finally {
    for (const each of classes) each.close();
    await server.stop();
  }
}

/** Adds classes to the list, a few at a time, until there are `count`. Resolves once all are placing. */
export async function fillUp(classes: Class[], address: string, count: number, size = 30): Promise<void> {
  while (classes.length < count) {
    const added = Array.from({ length: Math.min(5, count - classes.length) }, () => new Class());
    classes.push(...added);
    const opened = await Promise.allSettled(added.map((each) => each.open(address, size)));
    for (const outcome of opened) if (outcome.status === 'rejected') throw outcome.reason;
  }
  await sleep(2 * placeEveryMs);
}

/**
 * Runs the forests at top speed until they are as old as near the end of a usual round.
 * Resolves once they have been back at the usual speed for a while.
 */
export async function age(classes: Class[]): Promise<void> {
  await Promise.all(
    classes.map(async (each) => {
      await each.command({ type: 'speed', speed: 32 });
      while (generationOf(each.replica.round) < oldAtGeneration && each.counted()) await sleep(500);
      await each.command({ type: 'speed', speed: 8 });
    }),
  );
  await sleep(2 * placeEveryMs);
}
