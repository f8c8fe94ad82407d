// Tells the board where the panels lie, so that the camera centres between them and no name hides beneath one.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../board/board';

/**
 * The board must fill the window, and `layout` must change whenever a panel comes or goes.
 * Returns a ref for the gap between the top and bottom panels, which must be a child of the screen.
 */
export function useClearing(board: Board | undefined, layout: string): RefObject<HTMLDivElement | null> {
  const clearing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const gap = clearing.current;
    if (!board || !gap) return undefined;
    const screen = gap.parentElement!;
    const resizes = new ResizeObserver(measure);
    function measure(): void {
      const { top, bottom } = gap!.getBoundingClientRect();
      const panels = [...screen.querySelectorAll('section, section [role=status]')];
      board!.camera.covers = panels.map((panel) => panel.getBoundingClientRect());
      board!.camera.setInsets({ top, bottom: innerHeight - bottom });
    }
    measure();
    for (const element of [gap, ...screen.querySelectorAll('section, [role=status]')])
      resizes.observe(element);
    return () => resizes.disconnect();
  }, [board, layout]);
  return clearing;
}
