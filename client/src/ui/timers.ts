// Timers that last as long as a component does.
import { useEffect, useRef, useState } from 'preact/hooks';

export function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return elapsed;
}

export function useTicking(running: boolean, perSecond: number, tick: () => void): void {
  const newest = useRef(tick);
  newest.current = tick;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => newest.current(), 1000 / perSecond);
    return () => clearInterval(timer);
  }, [running, perSecond]);
}
