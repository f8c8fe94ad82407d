// Makes full garbage collections rare. On two busy cores, each one holds every room up for about a tick.
import { setFlagsFromString } from 'node:v8';

/**
 * Every socket keeps its last message for a while, so garbage gathers steadily in the old heap. Left to itself, V8
 * collects it every ten seconds under load. This makes it about once a minute, within `--max-old-space-size`.
 * More would be worse: after 100 s without a collection, V8 compacts the whole heap in one long pause.
 */
export const letHeapGrow = (): void => setFlagsFromString('--heap-growing-percent=200');
