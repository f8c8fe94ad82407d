// The sum behind a player's herd: had + placed + born − lonely − overcrowded = have.
import { t } from '@deerwood/shared/i18n';
import type { Account } from '@deerwood/shared/life/ledger';
import styles from './herd-ledger.module.css';

const labels = {
  had: t('herd was'),
  placed: t('placed'),
  born: t('born'),
  lonely: t('lonely'),
  overcrowded: t('crowded'),
  have: t('herd now'),
};
const signs = { had: '', placed: '+', born: '+', lonely: '−', overcrowded: '−', have: '=' };

export function HerdLedger({ account }: { account: Account }) {
  return (
    <div class={styles.ledger}>
      <p>{t('Your herd, last generation')}</p>
      <dl>
        {(Object.keys(signs) as (keyof Account)[]).map((line) => (
          <div key={line} data-line={line} data-fate={line}>
            <dt>{labels[line]}</dt>
            <dd>
              {signs[line]}
              {account[line]}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
