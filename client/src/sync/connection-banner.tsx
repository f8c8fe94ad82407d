import { useEffect, useRef, useState } from 'preact/hooks';
import styles from './connection-banner.module.css';
import { text } from './connection-text';
import type { Link } from './link';

const welcomeBackMs = 4000;

export function ConnectionBanner({ link }: { link: Link }) {
  const offline = link.status.value === 'offline';
  const wasOffline = useRef(false);
  const [returned, setReturned] = useState(false);
  useEffect(() => {
    setReturned(wasOffline.current && !offline);
    wasOffline.current = offline;
    const timer = setTimeout(() => setReturned(false), welcomeBackMs);
    return () => clearTimeout(timer);
  }, [offline]);
  const trouble = link.stalled.value ? text.stalled : offline && text.offline;
  const words = trouble || (returned && text.online);
  return (
    <div role="alert">
      {words && (
        <p class={styles.banner} data-trouble={Boolean(trouble)}>
          {words}
        </p>
      )}
    </div>
  );
}
