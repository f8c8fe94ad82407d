// What every route needs: reading the secret that a request brings, and sending a result or a refusal as JSON.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { Result } from '@deerwood/shared/result';
import type { Request, Response } from 'express';
import { hashSecret } from '../secrets';

const statuses: Partial<Record<ServerRefusal, number>> = {
  passwordNeeded: 401,
  notHost: 403,
  roomLocked: 403,
  wrongSeatCode: 403,
  unknownRoom: 404,
  unknownReplay: 404,
  roomFull: 409,
  roomTooLarge: 409,
  roomEnded: 410,
  tooLarge: 413,
  tooFast: 429,
  roomDamaged: 500,
  serverFull: 503,
  unavailable: 503,
};

export function answer(response: Response, result: Result<unknown, ServerRefusal>): void {
  response.set('Cache-Control', 'no-store');
  if (result.ok) return void response.json(result.value);
  // The metrics count it from here.
  response.locals.refusal = result.error;
  response.status(statuses[result.error] ?? 400).json({ error: result.error });
}

export const bearerOf = (request: Request): string =>
  request.get('Authorization')?.replace(/^Bearer +/i, '') ?? '';

/** Compares hashes, so that the time taken tells nothing about the secret. */
export const isSameSecret = (given: string, secret: string): boolean =>
  hashSecret(given) === hashSecret(secret);
