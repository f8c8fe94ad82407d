// Keeps a press that was meant for one thing from landing on another that has just taken its place.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const guardMs = 700;
/** Someone who is still hammering the old screen stays guarded, but never for longer than this. */
const longestGuardMs = 2000;

/**
 * The controls inside ignore presses for a moment after it appears, and after each change of `scene`.
 * Use it where the server, not the user, changes the screen. It has no box, and leaves the keyboard alone.
 */
export function TapGuard({ scene, children }: { scene?: unknown; children: ComponentChildren }) {
  const wrapper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { dataset } = wrapper.current!;
    const latestEndMs = performance.now() + longestGuardMs;
    let timer: ReturnType<typeof setTimeout>;
    function guard(): void {
      clearTimeout(timer);
      timer = setTimeout(lift, Math.min(guardMs, latestEndMs - performance.now()));
    }
    function lift(): void {
      clearTimeout(timer);
      removeEventListener('pointerdown', guard, true);
      dataset.tapGuard = 'false';
    }
    dataset.tapGuard = 'true';
    addEventListener('pointerdown', guard, true);
    guard();
    return lift;
  }, [scene]);
  return (
    <div ref={wrapper} data-tap-guard>
      {children}
    </div>
  );
}

/** For the whole page: the second half of a double click counts only on the control that took the first. */
export function ignoreStrayDoubleClicks(): void {
  const controlOf = ({ target }: Event) => (target as Element).closest('a, button');
  let first: Element | null = null;
  function onClick(event: MouseEvent): void {
    if (event.detail < 2) first = controlOf(event);
    else if (controlOf(event) && controlOf(event) !== first) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener('click', onClick, true);
}
