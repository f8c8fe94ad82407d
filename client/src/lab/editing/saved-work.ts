// What is on a bench, and how the browser keeps it across a refresh.
import { packSetUp, unpackSetUp } from '@deerwood/shared/set-up/link';
import type { SetUp } from '@deerwood/shared/set-up/set-up';
import { stored } from '../../browser/storage';

export interface Work {
  setUp: SetUp;
  /** The forest as it was edited at a later generation. The run goes on from there, until it is reset. */
  changed?: SetUp;
  scratch: SetUp;
}

const parts = ['setUp', 'changed', 'scratch'] as const;
type Packed = { [Part in keyof Work]?: string };

export const bytesOf = (work: Work): number =>
  parts.reduce((sum, part) => sum + (work[part]?.deer.byteLength ?? 0) + (work[part]?.land?.length ?? 0), 0);

export function openSavedWork(key: string) {
  const forests = stored<Packed>({
    key: `${key}.forests`,
    version: 1,
    initial: {},
    parse: (value) => (value instanceof Object ? value : undefined),
  });
  const generation = stored<number>({
    key: `${key}.generation`,
    version: 1,
    initial: 0,
    parse: (value) => (Number.isInteger(value) ? (value as number) : undefined),
  });
  let saved: Partial<Work> = {};
  for (const part of parts) {
    const unpacked = unpackSetUp(String(forests.peek()[part]));
    if (unpacked.ok) saved[part] = unpacked.value;
  }

  return {
    /** A part that was damaged is missing. */
    found: saved,
    generation: generation.peek(),
    save(work: Work, at: number): void {
      generation.set(at);
      const fresh = parts.filter((part) => work[part] !== saved[part]);
      if (fresh.length === 0) return;
      const packed = fresh.map((part) => [part, work[part] && packSetUp(work[part])]);
      forests.update((latest) => ({ ...latest, ...Object.fromEntries(packed) }));
      saved = work;
    },
  };
}
