// Fetches code when it is first needed, be it a page or a part of one. The rest stays up if that is slow or fails.
import { useEffect, useState } from 'preact/hooks';

const fetched = new WeakMap<() => Promise<object>, object>();

/** Undefined until it has come. Given the very same `load` as before, it has come from the first render. */
export function useImport<Code extends object>(load: () => Promise<Code>): Code | 'failed' | undefined {
  const [state, setState] = useState(() => fetched.get(load) as Code | 'failed' | undefined);
  useEffect(() => {
    function keep(code: Code): void {
      fetched.set(load, code);
      // It may be a component, which the setter would otherwise call.
      setState(() => code);
    }
    load().then(keep, () => setState('failed'));
  }, []);
  return state;
}
