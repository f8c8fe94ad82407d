// Lets requests begin a few at a time, so that a room's tick never waits behind a whole crowd of them.
import type { RequestListener } from 'node:http';

const requestsPerTurn = 16;

export function paced(listener: RequestListener): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];
  function beginSome(): void {
    const due = waiting.splice(0, requestsPerTurn);
    if (waiting.length > 0) setImmediate(beginSome);
    for (const exchange of due) listener(...exchange);
  }
  return (...exchange) => {
    if (waiting.push(exchange) === 1) setImmediate(beginSome);
  };
}
