// The sum behind a player's herd: had + placed + born − lonely − overcrowded = have.
import type { Account } from '@deerwood/shared/life/ledger';
import { Panel } from '../ui/panel';
import styles from './forest-screen.module.css';
import { text } from './text';

const signs = { had: '', placed: '+', born: '+', lonely: '−', overcrowded: '−', have: '=' };

export function HerdLedger({ account }: { account: Account }) {
  return (
    <Panel floating class={styles.ledger} aria-label={text.ledger.title}>
      <p>{text.ledger.title}</p>
      <dl>
        {(Object.keys(signs) as (keyof Account)[]).map((line) => (
          <div key={line} data-line={line} data-fate={line}>
            <dt>{text.ledger[line]}</dt>
            <dd>
              {signs[line]}
              {account[line]}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
