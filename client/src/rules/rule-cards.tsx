// The four rules, each as a small living picture: a cell, its neighbours, and what the engine does to it.
import { t } from '@deerwood/shared/i18n';
import { cellsOf } from '@deerwood/shared/life/cells';
import { countNeighbours, createForest, isAlive, placeCells } from '@deerwood/shared/life/forest';
import { step } from '@deerwood/shared/life/step';
import { useState } from 'preact/hooks';
import { IconButton } from '../ui/button';
import { Deer } from '../ui/logo';
import styles from './rule-cards.module.css';
import { text } from './text';

const pictures = {
  lonely: '... .O. ..O',
  survives: '.O. OO. ...',
  overcrowded: 'O.O .OO O.O',
  born: 'O.O ... .O.',
};

function LivingPicture({ picture }: { picture: string }) {
  const forest = createForest({ width: 3, height: 3, edges: 'island' });
  placeCells(forest, cellsOf(picture));
  const before = Array.from({ length: 9 }, (_, i) => isAlive(forest, i % 3, Math.floor(i / 3)));
  const neighbours = countNeighbours(forest, 1, 1);
  step(forest);
  return (
    <div class={styles.picture} aria-hidden="true">
      {before.map((alive, i) =>
        i === 4 ? (
          <span key={i} class={styles.middle} data-before={alive} data-after={isAlive(forest, 1, 1)}>
            <Deer size="80%" />
            <b>{neighbours}</b>
          </span>
        ) : (
          <span key={i}>{alive && <Deer size="70%" />}</span>
        ),
      )}
    </div>
  );
}

export function RuleCards() {
  const [still, setStill] = useState(false);
  return (
    <div class={styles.rules} data-still={still}>
      <ul class={styles.cards}>
        {(Object.keys(pictures) as (keyof typeof pictures)[]).map((fate) => (
          <li key={fate} class={styles.card} data-fate={fate}>
            <LivingPicture picture={pictures[fate]} />
            <p>
              <strong>{text.rules[fate].name}</strong>
              {text.rules[fate].says}
            </p>
          </li>
        ))}
      </ul>
      <IconButton
        icon={still ? 'play' : 'pause'}
        label={still ? t('Let the pictures move') : t('Hold the pictures still')}
        onClick={() => setStill(!still)}
      />
    </div>
  );
}
