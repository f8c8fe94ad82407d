// Puts a server together from its parts, and takes it apart in order.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { basePathOf, networkAddresses } from './http/addresses';
import { createApp } from './http/app';
import { paced } from './http/pacing';
import { rewriteRequests } from './http/request-rewriting';
import { createMetrics, type Metrics } from './operations/metrics';
import { createSocketServer, routeSockets } from './realtime/sockets';
import type { Capacity } from './rooms/admission';
import { Directory } from './rooms/directory';
import type { World } from './rooms/room';
import type { Keeping } from './storage/class-erasure';

export interface ServerOptions extends Omit<World, 'peers'>, Capacity, Partial<Keeping> {
  port: number;
  host?: string;
  /** Such as `https://school.example/deerwood`, with no slash at its end. */
  publicUrl?: string;
  /** The origins that may show the pages in a frame. */
  frameAncestors?: string[];
  clientDir: string;
  /** Needed to open a room. */
  password?: string;
  /** The addresses and subnets whose forwarded headers are believed. */
  trustedProxies?: string[];
  /** Without one, nothing is counted. */
  metricsToken?: string;
  cluster?: { intercept(http: Server): void; isReady(): boolean };
}

export interface RunningServer {
  /** The address that it is bound to. */
  host: string;
  port: number;
  directory: Directory;
  /** Saves every room. The store is left open for whoever opened it. */
  close(): Promise<void>;
}

/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const keepAliveTimeout = 75_000;

/** Rejects with the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { clock, store, random, log, ticking, host, cluster, load = () => 0 } = options;
  const { io, peers } = createSocketServer(options.publicUrl && new URL(options.publicUrl).origin);
  const metrics: Metrics | undefined = options.metricsToken
    ? createMetrics(() => [...directory.awake.values()], load)
    : undefined;
  const world: World = {
    clock,
    random,
    log,
    peers,
    store: metrics?.timing(store) ?? store,
    ticking: metrics?.ticking ?? ticking,
  };
  const directory = new Directory(world, options);

  let closing = false;
  const bound = (): AddressInfo => http.address() as AddressInfo;
  const http = createServer(
    { keepAliveTimeout },
    paced(
      createApp({
        ...options,
        world,
        directory,
        metrics,
        isReady: () => !closing && (cluster?.isReady() ?? true),
        networkAddresses: () => networkAddresses(bound().address, bound().port),
      }),
    ),
  );
  io.attach(http);
  routeSockets(io, directory, metrics);
  cluster?.intercept(http);
  rewriteRequests(http, basePathOf(options.publicUrl));

  // Node's own list leaves out websockets, and one to a closed laptop would hold up the exit for half a minute.
  const connections = new Set<Socket>();
  http.on('connection', (socket) => connections.add(socket.once('close', () => connections.delete(socket))));
  await once(http.listen({ port: options.port, host: host || undefined }), 'listening');

  return {
    host: bound().address,
    port: bound().port,
    directory,
    async close() {
      closing = true;
      await directory.close();
      http.close();
      const closed = io.close();
      for (const socket of connections) socket.destroy();
      await closed;
    },
  };
}
