// Intercepts requests ahead of this server's own handlers, and proxies those that belong to another server.
import { Agent, type IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import type { Member } from './leases';
import type { Route } from './routes';

/**
 * A request with this header is never passed on again, so nothing can loop. It grants nothing: a server
 * that is sent a room it does not own answers `unavailable`.
 */
const forwardedHeader = 'deerwood-forwarded';

type Reply = ServerResponse | Socket;

/** An answer rather than a cut connection, or the balancer would take this server for the broken one. */
function refuse(reply: Reply): void {
  if (!(reply instanceof ServerResponse)) {
    reply.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n', () => reply.destroy());
  } else if (reply.headersSent) {
    if (!reply.writableEnded) reply.destroy();
  } else {
    reply.writeHead(503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    reply.end(JSON.stringify({ error: 'unavailable' }));
  }
}

export class Forwarding {
  private readonly inFlight = new Map<Reply, Member>();
  private readonly route: (url: string) => Promise<Route>;
  private readonly proxy = createProxyServer({
    // The library's own agent limits its sockets, and every long poll holds one.
    agent: new Agent({ keepAlive: true, timeout: 30_000 }),
    headers: { [forwardedHeader]: '1' },
  });

  constructor(route: (url: string) => Promise<Route>) {
    this.route = route;
    this.proxy.on('error', (error: NodeJS.ErrnoException, _request, reply) => {
      // Past connecting, a websocket may be open already, and can no longer be given a status.
      if (reply instanceof ServerResponse || error.syscall === 'connect') refuse(reply as Reply);
      else reply?.destroy();
    });
    // The library ends the far side only when the near one ends in good order, and not when it is destroyed.
    this.proxy.on('proxyReqWs', (onward, _request, socket) => {
      socket.once('close', () => (onward.socket ?? onward).destroy());
    });
    // Nor does it give up a request that has been refused here in the meantime.
    this.proxy.on('proxyReq', (onward, _request, response) => {
      const giveUp = () => onward.destroy();
      response.once('finish', giveUp);
      onward.once('response', () => response.off('finish', giveUp));
    });
  }

  /** Pre: Express and socket.io have both been attached. */
  intercept(http: Server): void {
    for (const event of ['request', 'upgrade']) {
      const handlers = http.listeners(event);
      http
        .removeAllListeners(event)
        .on(event, async (request: IncomingMessage, reply: Reply, head?: Buffer) => {
          // Node leaves an upgraded socket with no error handler, and it may break while its route is found.
          reply.on('error', () => reply.destroy());
          const route = forwardedHeader in request.headers ? 'here' : await this.route(request.url ?? '');
          if (reply.destroyed) return;
          if (route === 'here') for (const handle of handlers) handle.call(http, request, reply, head);
          else if (route === 'nowhere') refuse(reply);
          else this.forward(route, request, reply, head);
        });
    }
  }

  /** A frozen server closes nothing, so those who wait on it are sent away to find the room's next owner. */
  abandonAllBut(members: Member[]): void {
    const live = new Set(members.map(({ id }) => id));
    for (const [reply, owner] of this.inFlight) {
      if (live.has(owner.id)) continue;
      if (reply instanceof ServerResponse) refuse(reply);
      else reply.destroy();
    }
  }

  private forward(owner: Member, request: IncomingMessage, reply: Reply, head: Buffer | undefined): void {
    this.inFlight.set(reply, owner);
    reply.once('close', () => this.inFlight.delete(reply));
    const passing =
      reply instanceof ServerResponse
        ? this.proxy.web(request, reply, { target: owner.url })
        : this.proxy.ws(request, reply, { target: owner.url }, head);
    passing.catch(() => reply.destroy());
  }
}
