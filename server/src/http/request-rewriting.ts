// Puts a request into the form that every handler expects, before any of them sees it.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Java's client offers to upgrade every request to HTTP/2. A server may ignore that, but Node has by now handed the
 * connection over. So it is given back, to begin again with the same request less the offer.
 */
function declineUpgrade(
  http: Server,
  { method, url, rawHeaders }: IncomingMessage,
  socket: Duplex,
  rest: Buffer,
): void {
  const headers = rawHeaders.flatMap((name, i) =>
    i % 2 === 0 && !/^upgrade$/i.test(name) ? `${name}: ${rawHeaders[i + 1]}\r\n` : [],
  );
  socket.unshift(
    Buffer.concat([Buffer.from(`${method} ${url} HTTP/1.1\r\n${headers.join('')}\r\n`, 'latin1'), rest]),
  );
  http.emit('connection', socket);
}

/** `basePath` is that of the public URL, such as `/deerwood`, or empty. Pre: every other listener is attached. */
export function rewriteRequests(http: Server, basePath: string): void {
  function dropBasePath(request: IncomingMessage): void {
    const rest = request.url?.startsWith(basePath) ? request.url.slice(basePath.length) : undefined;
    if (rest !== undefined && /^($|[/?])/.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
  }
  const upgraders = http.listeners('upgrade');
  http.removeAllListeners('upgrade').on('upgrade', (request, socket, rest) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket')
      return declineUpgrade(http, request, socket, rest);
    dropBasePath(request);
    for (const upgrade of upgraders) upgrade.call(http, request, socket, rest);
  });
  http.prependListener('request', dropBasePath);
}
