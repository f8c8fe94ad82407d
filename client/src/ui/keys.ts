// Single-key shortcuts for a whole screen. They rest while someone types or a dialog is open.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { stored } from '../browser/storage';

/** Someone who dictates can switch them off, since a spoken word arrives as keys. `?` always works. */
export const shortcutsOn = stored({
  key: 'shortcuts',
  version: 1,
  ofDevice: true,
  initial: true,
  parse: (value) => value !== false,
});

/** Keyed by `KeyboardEvent.key`, in lower case. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const newest = useRef(actions);
  newest.current = actions;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const busy = (event.target as Element).closest?.(
        'input:not([type=radio], [type=checkbox]), textarea, select, dialog',
      );
      // A French keyboard types its digits only with Shift, so their place counts too.
      const named =
        newest.current[event.key?.toLowerCase()] ?? newest.current[event.code?.replace('Digit', '')];
      const action = (shortcutsOn.peek() || event.key === '?') && named;
      if (!action || busy || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
