// Reading and checking the secret that a request brings.
import type { Request } from 'express';
import { hashSecret } from '../secrets';

export const bearerOf = (request: Request): string =>
  request.get('Authorization')?.replace(/^Bearer +/i, '') ?? '';

/** Compares hashes, so that the time taken tells nothing about the secret. */
export const isSameSecret = (given: string, secret: string): boolean =>
  hashSecret(given) === hashSecret(secret);
