// Unpacks deflated bytes from a stranger, without ever holding much more than was allowed.
import { Gunzip, Inflate } from 'fflate';
import { fail, ok, type Result } from './result';
import { finish, type Work } from './work';

type Inflated = Result<Uint8Array, 'tooLarge' | 'damaged'>;

/** Deflate can grow a thousandfold, so it is fed small chunks, and stopped once it has given too much. */
const chunkBytes = 1024;

export const inflateAtMost = (packed: Uint8Array, most: number): Inflated => finish(inflating(packed, most));

export const gunzipAtMost = (packed: Uint8Array, most: number): Inflated =>
  finish(inflating(packed, most, Gunzip));

export function* inflating(
  packed: Uint8Array,
  most: number,
  Format: typeof Inflate | typeof Gunzip = Inflate,
): Work<Inflated> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflate = new Format((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= most; at += chunkBytes) {
      inflate.push(packed.subarray(at, at + chunkBytes), at + chunkBytes >= packed.length);
      yield at / packed.length;
    }
  } catch {
    return fail('damaged');
  }
  if (length > most) return fail('tooLarge');
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return ok(bytes);
}
