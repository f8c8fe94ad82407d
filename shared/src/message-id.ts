// The key of a message in a compiled catalogue. It is worked out from the English, so scripts carry no keys.
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

/** A 32-bit FNV-1a hash. The catalogue refuses two messages with the same one. */
export function messageId(english: CompiledMessage): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(english))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
