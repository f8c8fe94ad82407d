// Code that is fetched when it is needed, and what stands in for a part of a page until then.
import { t } from '@deerwood/shared/i18n';
import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

export function AbsentPart({ failed }: { failed: boolean }) {
  return (
    <p role="status">
      {failed ? t('This part did not load. Refresh the page when you are online.') : t('Fetching some deer…')}
    </p>
  );
}

/** Returns a maker of components that fetch their code when first shown, with `Absent` standing in until then. */
export const onDemand =
  (Absent: ComponentType<{ failed: boolean }>) =>
  <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  (props: Props) => {
    const Loaded = useImport(load);
    return Loaded && Loaded !== 'failed' ? <Loaded {...props} /> : <Absent failed={!!Loaded} />;
  };

/** For something that a screen can do without. */
export const partOnDemand = onDemand(() => null);

/** For what a dialog holds. */
export const contentOnDemand = onDemand(AbsentPart);

const fetched = new WeakMap<() => Promise<object>, object>();
const wantedSoon: (() => Promise<object>)[] = [];

/** Marks code that the first placement does not need, but a round does. Returns `load`. */
export function prefetched<Code extends object>(load: () => Promise<Code>): () => Promise<Code> {
  wantedSoon.push(load);
  return load;
}

/** Fetches all that is marked, after a wait, or without one never. Returns whether any of it has failed to come. */
export function usePrefetch(afterMs: number | undefined): boolean {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (afterMs === undefined) return undefined;
    const timer = setTimeout(() => {
      const loads = wantedSoon.map(async (load) => fetched.set(load, await load()));
      Promise.all(loads).catch(() => setFailed(true));
    }, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs]);
  return failed;
}

/** Undefined until it has come. Given the very same `load` as before, it has come from the first render. */
export function useImport<Code extends object>(load: () => Promise<Code>): Code | 'failed' | undefined {
  const [state, setState] = useState(() => fetched.get(load) as Code | 'failed' | undefined);
  // The request goes out before the stand-in is painted.
  useLayoutEffect(() => {
    function keep(code: Code): void {
      fetched.set(load, code);
      // It may be a component, which the setter would otherwise call.
      setState(() => code);
    }
    load().then(keep, () => setState('failed'));
  }, []);
  return state;
}
