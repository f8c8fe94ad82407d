// Notices a connection that has gone silent without closing, long before the socket's own timeout does.

/** A round in play sends at least one frame a second. */
const patienceMs = 2300;
/** After the page itself was busy, the timer can fire before the messages that queued up meanwhile. */
const secondLookMs = 200;

/** `isOwed` says whether the server should be sending anything. `changed` is called when `silent` changes. */
export function watchForSilence(isOwed: () => boolean, changed: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function setSilent(silent: boolean): void {
    if (watch.silent === silent) return;
    watch.silent = silent;
    changed();
  }
  const watch = {
    silent: false,
    /** Call after sending something that has an answer. */
    asked(): void {
      if (!isOwed()) return;
      timer ??= setTimeout(() => {
        timer = setTimeout(() => {
          timer = undefined;
          if (isOwed()) setSilent(true);
        }, secondLookMs);
      }, patienceMs);
    },
    /** Call after each message from the server. */
    heard(): void {
      clearTimeout(timer);
      timer = undefined;
      setSilent(false);
      watch.asked();
    },
  };
  return watch;
}
