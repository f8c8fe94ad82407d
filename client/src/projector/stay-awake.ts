// Keeps the screen from sleeping, since nobody touches a projector. Browsers allow it over https and on localhost.
import { useEffect } from 'preact/hooks';

export function useStayAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
