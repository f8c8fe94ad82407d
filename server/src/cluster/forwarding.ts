// Intercepts requests ahead of this server's own handlers, and proxies those that belong to another server.
import { Agent, type IncomingMessage, type Server, ServerResponse } from 'node:http';
import { Agent as SecureAgent } from 'node:https';
import { isIP, type Socket } from 'node:net';
import { urlToHttpOptions } from 'node:url';
import { createProxyServer } from 'httpxy';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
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

/** Each has its own agent: the library's limits its sockets, and every long poll holds one. */
function wayTo(peerUrl: string) {
  const url = new URL(peerUrl);
  // An IPv6 address has brackets only in a URL.
  const hostname = urlToHttpOptions(url).hostname!;
  const options = { keepAlive: true, timeout: 30_000 };
  // The Host header stays the visitor's, and the certificate would otherwise be checked against that.
  const agent =
    url.protocol === 'https:'
      ? new SecureAgent({ ...options, servername: isIP(hostname) ? '' : hostname })
      : new Agent(options);
  return { agent, target: { protocol: url.protocol, host: hostname, hostname, port: url.port } };
}

export class Forwarding {
  private readonly inFlight = new Map<Reply, Member>();
  private readonly route: (url: string) => Promise<Route>;
  private readonly proxy = createProxyServer({ headers: { [forwardedHeader]: '1' } });
  private readonly peers = new LRUCache({ max: 100, memoMethod: wayTo });
  /** So that a peer that cannot be reached is logged once a minute, and not for every request. */
  private readonly warned = new LRUCache<string, true>({ max: 100, ttl: 60_000 });
  private readonly log: Pick<Logger, 'warn'>;

  constructor(log: Pick<Logger, 'warn'>, route: (url: string) => Promise<Route>) {
    this.route = route;
    this.log = log;
    this.proxy.on('error', (error: NodeJS.ErrnoException, _request, reply) => {
      this.warn(this.inFlight.get(reply as Reply), error);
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

  private warn(peer: Member | undefined, { code }: NodeJS.ErrnoException): void {
    if (!peer || code === 'ECONNRESET' || code === 'EPIPE' || this.warned.has(peer.url)) return;
    this.warned.set(peer.url, true);
    this.log.warn({ peer: peer.url, code }, 'Another server cannot be reached at its PEER_URL');
  }

  private forward(owner: Member, request: IncomingMessage, reply: Reply, head: Buffer | undefined): void {
    this.inFlight.set(reply, owner);
    reply.once('close', () => this.inFlight.delete(reply));
    const passing =
      reply instanceof ServerResponse
        ? this.proxy.web(request, reply, this.peers.memo(owner.url))
        : this.proxy.ws(request, reply, this.peers.memo(owner.url), head);
    passing.catch(() => reply.destroy());
  }
}
