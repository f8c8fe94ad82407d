// A route's answer for a page to show, which stays up while a newer one is fetched or cannot be.

import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { isPassing } from '@deerwood/shared/protocol/refusals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useTicking } from '../ui/timers';
import { request } from './api';

export interface Fetched<Value> {
  value: Value | undefined;
  /** Why the latest request failed. */
  failure: ServerRefusal | undefined;
  /** Resolves to the fresh answer, if one came. */
  refresh(): Promise<Value | undefined>;
}

/** With `everySeconds` it keeps up to date while the page is seen. */
export function useFetched<Value>(path: string, key: string, everySeconds?: number): Fetched<Value> {
  const [, redraw] = useState({});
  const state = useMemo(
    () => ({
      value: undefined as Value | undefined,
      failure: undefined as ServerRefusal | undefined,
      made: 0,
      shown: 0,
      waiting: 0,
    }),
    [path, key],
  );

  async function refresh(): Promise<Value | undefined> {
    const number = ++state.made;
    state.waiting++;
    const answer = await request<Value>(path, { key });
    state.waiting--;
    if (number > state.shown) {
      state.shown = number;
      state.failure = answer.ok ? undefined : answer.error;
      if (!isPassing(state.failure)) state.value = answer.ok ? answer.value : undefined;
      redraw({});
    }
    return answer.ok ? answer.value : undefined;
  }

  const refreshIfSeen = () => void (!everySeconds || document.hidden || state.waiting > 0 || refresh());
  useTicking(!!everySeconds, 1 / (everySeconds ?? 1), refreshIfSeen);
  useEffect(() => {
    void refresh();
    document.addEventListener('visibilitychange', refreshIfSeen);
    return () => document.removeEventListener('visibilitychange', refreshIfSeen);
  }, [state]);
  return { value: state.value, failure: state.failure, refresh };
}
