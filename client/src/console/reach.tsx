// "Can students reach me?": the laptop's addresses, whether another device has got through, and what to do if none has.
import { t } from '@deerwood/shared/i18n';
import { useAddresses } from '../joining/invitation';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { optionsOf } from '../ui/choice';
import { Icon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';
import { useElapsed } from '../ui/timers';
import styles from './console.module.css';

/** If nobody has come by then, something is probably in their way. */
const offerHelpAfterMs = 45_000;

const troubles = [
  t('Another network? Students must be on the same wifi as this computer. A phone on mobile data is not.'),
  t('A firewall? Allow Node.js to accept connections. On Windows, also set this wifi to “Private network”.'),
  t(
    'Guest wifi? It often keeps devices apart. Ask for another network, use a phone’s hotspot, or run Deerwood on the school’s server.',
  ),
  t('A VPN? Switch it off, on this computer and on the students’ devices.'),
];

export function Reach({ link }: { link: Link }) {
  const room = link.room.value;
  const { offered, chosen, reached, isOwnComputer, isAlone } = useAddresses(room);
  const overdue = useElapsed(offerHelpAfterMs);
  // On a laptop a seat proves nothing, since it may be the teacher's own second tab.
  const hasArrived = isOwnComputer ? reached.includes(chosen!) : room.seats.some(({ bot }) => !bot);
  if (hasArrived && !isOwnComputer) return null;
  return (
    <>
      {offered.length > 1 && (
        <Select
          label={t('Address that students use')}
          options={optionsOf(offered, (address) =>
            reached.includes(address) ? t('{address} (works)', { address }) : address,
          )}
          value={chosen!}
          onChange={(address) => configure(link, { address })}
        />
      )}
      <p role="status" class={styles.reached}>
        {hasArrived && (
          <>
            <Icon name="check" /> {t('Students can reach you: another device has got through.')}
          </>
        )}
      </p>
      {!hasArrived && (
        <details open={overdue || isAlone}>
          <summary>{t('Can students reach me?')}</summary>
          <div class={layout.stack}>
            {isAlone ? (
              <p>
                {t(
                  'No. Connect this computer to the wifi. If it is connected, start Deerwood again without HOST or --host.',
                )}
              </p>
            ) : (
              <>
                <p>
                  {t(
                    'Scan the code above with a phone on the students’ wifi. If the page does not open, try these.',
                  )}
                </p>
                <ul class={styles.plan}>
                  {troubles.map((cause) => (
                    <li key={cause}>{cause}</li>
                  ))}
                  {offered.length > 1 && <li>{t('The wrong address? Choose another one above.')}</li>}
                </ul>
              </>
            )}
          </div>
        </details>
      )}
    </>
  );
}
