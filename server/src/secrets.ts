// Keys and tokens: making them, and the hashes that are stored in their place.
import { createHash, randomInt } from 'node:crypto';
import { below, type Random } from '@deerwood/shared/life/random';

/** The source of codes, tokens and questions. Unlike a round's seed, it cannot be worked out. */
export const secureRandom: Random = () => randomInt(2 ** 32) / 2 ** 32;

export const makeToken = (random: Random): string =>
  Buffer.from(Array.from({ length: 18 }, () => below(random, 256))).toString('base64url');

/** A token is too long to guess, so it needs no salt or slow hash. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

export const actorWith = (token: string | undefined): { tokenHash: string | null } => ({
  tokenHash: token ? hashSecret(token) : null,
});
