// The routes under /api.
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { joinRequestSchema, openRequestSchema } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import express, { type Request, type RequestHandler, Router } from 'express';
import { LRUCache } from 'lru-cache';
import type { Directory } from '../rooms/directory';
import type { Room, World } from '../rooms/room';
import { reportOf, summaryOf } from '../rooms/views';
import { actorWith } from '../secrets';
import { isHost } from '../state/room-state';
import { isLoopback, isThisComputer } from './addresses';
import { createClassRoutes } from './class-routes';
import { createOpeningGate } from './opening-gate';
import { createReplayRoute } from './replays';
import { answer, bearerOf } from './routing';
import { createWorkRoutes } from './work-routes';

export interface ApiParts {
  world: World;
  directory: Directory;
  publicUrl?: string;
  password?: string;
  networkAddresses(): string[];
}

type Answer = Result<unknown, ServerRefusal>;

/** Short enough that yesterday's network does not vouch for today's. */
const arrivalShownMs = 2 * 3_600_000;

export function createApi({ world, directory, publicUrl, password, networkAddresses }: ApiParts): Router {
  const api = Router();
  const gate = createOpeningGate(world.clock, password);

  const inRoom =
    (handle: (room: Room, request: Request) => Answer | Promise<Answer>): RequestHandler<{ code: string }> =>
    async (request, response) => {
      const room = await directory.find(request.params.code, { token: bearerOf(request) });
      answer(response, room.ok ? await handle(room.value, request) : room);
    };

  /** The hosts by which another device has lately asked for a room. Who it was is not kept. */
  const arrivals = new LRUCache<string, true>({ max: 20, ttl: arrivalShownMs });
  api.use('/rooms', ({ host = '', ip = '' }, _, next) => {
    if (!arrivals.has(host) && !isThisComputer(ip)) arrivals.set(host, true);
    next();
  });
  api.use(express.json({ limit: limits.requestBodyBytes }));

  api.get('/addresses', (request, response) => {
    // Whoever came by a real address can share that one. The machine's own are told only to someone sitting at it.
    const own = isLoopback(request.hostname ?? '') && isLoopback(request.ip ?? '');
    const addresses = publicUrl ? [publicUrl] : own ? networkAddresses() : [];
    const reached = own ? addresses.filter((address) => arrivals.has(new URL(address).host)) : [];
    answer(response, ok({ addresses, reached }));
  });

  api.post('/rooms', async (request, response) => {
    const { data } = openRequestSchema.safeParse(request.body);
    if (!data) return answer(response, fail('malformed'));
    const refusal = gate(request.ip, data.password);
    answer(response, refusal ? fail(refusal) : await directory.open(data, bearerOf(request)));
  });

  api.get(
    '/rooms/:code',
    inRoom(({ state }) => ok(summaryOf(state))),
  );

  api.delete('/rooms/:code', async (request, response) => {
    answer(response, await directory.deleteDamaged(request.params.code, bearerOf(request)));
  });

  api.post('/rooms/:code/seats', async (request, response) => {
    const { data } = joinRequestSchema.safeParse(request.body);
    answer(response, data ? await directory.join(request.params.code, data) : fail('malformed'));
  });

  api.get(
    '/rooms/:code/report',
    inRoom(async (room, request) => {
      await room.catchUp();
      return isHost(room.state, actorWith(bearerOf(request)))
        ? ok(reportOf(room.state, world.clock.dateMs()))
        : fail('notHost');
    }),
  );

  api.get('/rooms/:code/replays/:number', createReplayRoute(world, directory));
  api.use(createClassRoutes(directory.classes, gate), createWorkRoutes(directory.classes));

  api.use((_, response) => void response.status(404).json({ error: 'unknownRoute' }));
  return api;
}
