// The banner that says when the connection is lost or the room has stalled, and when it is back.
import { t } from '@deerwood/shared/i18n';
import { useEffect, useRef, useState } from 'preact/hooks';
import styles from './connection-banner.module.css';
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
  const trouble = link.stalled.value
    ? t('The server cannot save just now, so the room is paused. It will carry on by itself.')
    : offline && t('You are offline. Trying to get back…');
  const words = trouble || (returned && t('You are back online.'));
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
