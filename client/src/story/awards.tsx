// A round's awards, and the designs that won a Blueprint round.
import { commonName } from '@deerwood/shared/analysis/names';
import { t } from '@deerwood/shared/i18n';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById } from '@deerwood/shared/rounds/round-base';
import type { Award } from '@deerwood/shared/story/awards';
import type { GrownDesign } from '@deerwood/shared/story/designs';
import { nameOfColony, type PlayerNames, visibleRanks } from '../scoreboard/player-names';
import { Emblem } from '../ui/emblem';
import { formatOrdinal } from '../ui/format';
import { Icon, PatternIcon } from '../ui/icon';
import { colonyColour } from '../ui/theme';
import styles from './recap.module.css';

/** Only a feat that nobody bettered is called the best. */
function wordsOf(award: Award, hideLowRanks: boolean): [title: string, feat: string] {
  const { unbeaten } = award;
  switch (award.kind) {
    case 'comeback':
      return [
        unbeaten ? t('Biggest comeback') : t('A big comeback'),
        hideLowRanks
          ? t('Never gave up')
          : t('From {from} to {to}', { from: formatOrdinal(award.from), to: formatOrdinal(award.to) }),
      ];
    case 'placement':
      return [
        unbeaten ? t('Best placement') : t('A great placement'),
        t('+{gain, number} land', { gain: award.placement.gain }),
      ];
    case 'meadows':
      return [
        unbeaten ? t('Most meadows') : t('Meadow keeper'),
        t('Held {count, plural, one {# meadow} other {# meadows}}', { count: award.count }),
      ];
    case 'shape':
      return [unbeaten ? t('Rarest shape') : t('A rare shape'), commonName(award.shape.apgcode)!];
  }
}

interface AwardsProps {
  awards: readonly Award[];
  round: ForestRound;
  names: PlayerNames;
}

export function Awards({ awards, round, names }: AwardsProps) {
  const inRoom = visibleRanks(round, { ...names, hideLowRanks: false }).map(({ colony }) => colony.id);
  const shown = awards.filter(({ colony }) => inRoom.includes(colony));
  if (shown.length === 0) return null;
  return (
    <ul class={styles.cards} aria-label={t('Awards')}>
      {shown.map((award) => {
        const colony = colonyById(round, award.colony)!;
        const [title, feat] = wordsOf(award, names.hideLowRanks);
        const cells =
          award.kind === 'shape' ? award.shape.example : award.kind === 'placement' && award.placement.cells;
        return (
          <li key={award.kind}>
            <small>{title}</small>
            <b>
              <Emblem look={colony} />
              <bdi translate={false}>
                {award.kind === 'placement'
                  ? names.nameOf(award.placement.seat)
                  : nameOfColony(round, colony, names)}
              </bdi>
            </b>
            <span>
              {cells && <PatternIcon cells={cells} size="1.1em" />} {feat}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Designs({
  designs,
  round,
  names,
}: Omit<AwardsProps, 'awards'> & { designs: readonly GrownDesign[] }) {
  const ranks = visibleRanks(round, { ...names, seat: null });
  const shown = designs.flatMap((design) => {
    const rank = ranks.find(({ colony }) => colony.id === design.colony);
    return rank ? { ...design, rank } : [];
  });
  if (shown.length === 0) return null;
  return (
    <ul class={styles.cards} aria-label={t('The winning designs')}>
      {shown.map(({ rank, drawings, territory }) => (
        <li key={rank.colony.id}>
          <b>
            {formatOrdinal(rank.place)} <bdi translate={false}>{rank.name}</bdi>
          </b>
          <div class={styles.growth} style={{ color: colonyColour(rank.colony.colour) }}>
            {drawings.slice(0, 2).map((cells, i) => (
              <PatternIcon key={i} cells={cells} size="2.8em" />
            ))}
            <Icon name="next" />
            <PatternIcon cells={territory} size="3.6em" />
          </div>
          <span>
            {t(
              '{deer, plural, one {# deer} other {# deer}} grew into {cells, plural, one {# cell} other {# cells}}',
              {
                deer: drawings.flat().length,
                cells: territory.length,
              },
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
