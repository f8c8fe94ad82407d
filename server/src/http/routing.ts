// What every route needs: reading the secret that a request brings, and sending a result or a refusal as JSON.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, type Result } from '@deerwood/shared/result';
import type { Request, RequestHandler, Response } from 'express';
import type * as z from 'zod/mini';
import { hashSecret } from '../secrets';

const statuses: Partial<Record<ServerRefusal, number>> = {
  passwordNeeded: 401,
  unknownKey: 401,
  unknownCard: 401,
  notHost: 403,
  takenOut: 403,
  roomLocked: 403,
  wrongSeatCode: 403,
  unknownRoom: 404,
  unknownReplay: 404,
  unknownClass: 404,
  unknownStudent: 404,
  unknownAssignment: 404,
  unknownSet: 404,
  tooMany: 409,
  changedElsewhere: 409,
  returned: 409,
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

type Answer = Result<unknown, ServerRefusal>;

export const route =
  (handle: (request: Request) => Promise<Answer>): RequestHandler =>
  async (request, response) =>
    answer(response, await handle(request));

export async function withBody<Body, Value>(
  request: Request,
  schema: z.ZodMiniType<Body>,
  handle: (body: Body) => Promise<Result<Value, ServerRefusal>>,
): Promise<Result<Value, ServerRefusal>> {
  const parsed = schema.safeParse(request.body);
  return parsed.success ? handle(parsed.data) : fail('malformed');
}

/** Empty unless it could be an id. PostgreSQL takes a NUL for damage, which would spoil a commit that others share. */
export const paramOf = ({ params }: Request, name: string): string =>
  /^[\w-]{1,100}$/.exec(String(params[name]))?.[0] ?? '';

export const bearerOf = (request: Request): string =>
  request.get('Authorization')?.replace(/^Bearer +/i, '') ?? '';

/** Compares hashes, so that the time taken tells nothing about the secret. */
export const isSameSecret = (given: string, secret: string): boolean =>
  hashSecret(given) === hashSecret(secret);
