// The colonies in order of score, with their land. Rows slide when they change places.

import { t } from '@deerwood/shared/i18n';
import { type ComponentType, Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../ui/classes';
import { Emblem } from '../ui/emblem';
import { formatNumber, formatPercent } from '../ui/format';
import { Icon } from '../ui/icon';
import { prefersStillness } from '../ui/media';
import { colonyColour } from '../ui/theme';
import type { NamedRank } from './player-names';
import styles from './ranking.module.css';

interface RowProps {
  rank: NamedRank;
  index: number;
  /** Of the bar, from 0 to 1. */
  length: number;
  onFollow?: (colony: number) => void;
}

function Row({ rank: { colony, place, name, bot, yours, score, share }, index, length, onFollow }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  const lastIndex = useRef(index);
  useLayoutEffect(() => {
    const rows = lastIndex.current - index;
    lastIndex.current = index;
    if (rows === 0 || prefersStillness.peek()) return;
    row.current!.animate({ translate: [`0 ${100 * rows}%`, '0 0'] }, { duration: 400, easing: 'ease-out' });
  }, [index]);

  const Name = onFollow ? 'button' : 'span';
  return (
    <li ref={row} class={classes(styles.row, yours && styles.yours)} aria-current={yours}>
      <span class={styles.place}>{place}</span>
      <Name
        class={styles.who}
        {...(onFollow && {
          type: 'button',
          'aria-label': yours ? t('Follow {name}, you', { name }) : t('Follow {name}', { name }),
          onClick: () => onFollow(colony.id),
        })}
      >
        <Emblem look={colony} />
        <bdi translate={false}>{name}</bdi> {yours && <span class={styles.tag}>{t('You')}</span>}
        {bot && (
          <span class={styles.bot} title={t('bot')}>
            <Icon name="robot" size="1em" />
            <span class="visually-hidden">{t('bot')}</span>
          </span>
        )}
      </Name>
      {share !== undefined && (
        <span class={styles.land}>
          <span class="visually-hidden">{t('Land')} </span>
          {formatPercent(share)}
        </span>
      )}
      <b class={styles.score}>
        <span class="visually-hidden">{t('Score')} </span>
        {formatNumber(score)}
      </b>
      <span
        class={styles.bar}
        style={{ background: colonyColour(colony.colour), width: `${100 * length}%` }}
      />
    </li>
  );
}

interface RankingProps {
  ranks: NamedRank[];
  class?: string;
  /** Goes around the rows, as `Pager` does where they may not fit. */
  List?: ComponentType<{ children: VNode }>;
  /** `brief` has only places, names and scores. `dense` is that with a heading, for a whole class. */
  form?: 'full' | 'brief' | 'dense';
  onFollow?: (colony: number) => void;
}

export function Ranking({ ranks, class: extra, List = Fragment, form = 'full', onFollow }: RankingProps) {
  const best = Math.max(1, ...ranks.map(({ score }) => score));
  return (
    <div class={classes(styles.ranking, extra)} data-form={form} style={{ '--rows': ranks.length }}>
      <div class={styles.heads}>
        <h2>{t('Ranking')}</h2>
        {form === 'full' && ranks[0]?.share !== undefined && <span aria-hidden="true">{t('Land')}</span>}
        <span aria-hidden="true">{t('Score')}</span>
      </div>
      <List>
        <ol aria-label={t('Ranking')}>
          {ranks.map((rank, index) => (
            <Row
              key={rank.colony.id}
              rank={rank}
              index={index}
              length={rank.score / best}
              // A dense row is too low to be pressed.
              onFollow={form === 'dense' ? undefined : onFollow}
            />
          ))}
        </ol>
      </List>
    </div>
  );
}
