// A link as a QR code. It is fetched on demand, since someone who only joins never sees one.
import { t } from '@deerwood/shared/i18n';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import styles from './invitation.module.css';

export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [link]);
  return (
    <svg class={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('QR code of the link')}>
      <path d={path} />
    </svg>
  );
}
