// The line under the forest that tells the room what is happening, and the ring that shows where.
import { t } from '@deerwood/shared/i18n';
import { type ForestRound, isInFinalStretch } from '@deerwood/shared/rounds/round';
import { colonyById } from '@deerwood/shared/rounds/round-base';
import { type Caption, Commentator, type Region } from '@deerwood/shared/story/captions';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { spotlight } from '../board/callouts';
import { locateFrontier } from '../board/frontier';
import { type PlayerNames, type Subject, subjectOf, visibleRanks } from '../scoreboard/player-names';
import { chime } from '../sound/room-sounds';
import { followRound } from '../sync/follow-round';
import type { Link } from '../sync/link';
import { Emblem } from '../ui/emblem';
import styles from './forest-overview.module.css';

/** True on the projector. The console shows the same captions, and keeps quiet. */
export const CaptionsHeard = createContext(false);

const colonyRingRadius = 9;

/** The latest caption of the round that a room is playing. */
export function useCaption(link: Link): Caption | undefined {
  const [caption, setCaption] = useState<Caption>();
  const heard = useContext(CaptionsHeard);
  function tell(next: Caption): void {
    setCaption(next);
    if (heard && 'colony' in next) chime(link, next.kind === 'capture' ? 'taken' : 'greatGain');
  }
  useEffect(() => followRound(link, (round) => new Commentator(round), tell), [link]);
  return caption;
}

const describeCapture = (who: Subject, region: Region): string =>
  t(
    '{side, select, team {{name} take} other {{name} takes}} the {region, select, north {north} south {south} east {east} west {west} northWest {north-west} northEast {north-east} southWest {south-west} southEast {south-east} other {middle}} meadow',
    { ...who, region },
  );

function wordsOf(caption: Caption, round: ForestRound, names: PlayerNames): string | undefined {
  if (caption.kind === 'meadowsMove') return t('The meadows are about to move');
  if (caption.kind === 'finalStretch')
    return t('{seconds, plural, one {# second} other {# seconds}} to go!', { seconds: caption.seconds });
  const who = subjectOf(round, caption.colony, names);
  const former = 'former' in caption && caption.former && subjectOf(round, caption.former, names).name;
  switch (caption.kind) {
    case 'topThree':
      return t('{side, select, team {{name} climb} other {{name} climbs}} into the top three', who);
    case 'lead':
      return former
        ? t('{side, select, team {{name} take} other {{name} takes}} the lead from {former}', {
            ...who,
            former,
          })
        : t('{side, select, team {{name} lead} other {{name} leads}}', who);
    case 'capture':
      if (caption.region) return describeCapture(who, caption.region);
      return former
        ? t('{side, select, team {{name} take} other {{name} takes}} a meadow from {former}', {
            ...who,
            former,
          })
        : t('{side, select, team {{name} take} other {{name} takes}} a meadow', who);
  }
}

/** Between captions, the last half-minute shows how close the race is. */
function raceOf(round: ForestRound, names: PlayerNames) {
  const [first, second] = isInFinalStretch(round) ? visibleRanks(round, { ...names, seat: null }, 2) : [];
  if (!first?.scored || !second) return undefined;
  const lead = first.score - second.score;
  const words = t(
    '{lead, plural, =0 {{name} and {second} are level} other {{side, select, team {{name} are} other {{name} is}} {lead, number} ahead of {second}}}',
    { ...subjectOf(round, first.colony.id, names), second: second.name, lead },
  );
  return { words, colony: first.colony };
}

interface CaptionLineProps {
  /** It is not shown once its time is over. */
  caption: Caption | undefined;
  round: ForestRound;
  names: PlayerNames;
  board: Board | undefined;
}

export function CaptionLine({ caption: latest, round, names, board }: CaptionLineProps) {
  const caption = latest && round.forest.generation < latest.until ? latest : undefined;
  useEffect(() => {
    if (!caption || !('colony' in caption)) return;
    const centre = locateFrontier(round.forest, caption.colony);
    const patch = 'patch' in caption ? caption.patch : centre && { centre, radius: colonyRingRadius };
    if (patch) board?.play(spotlight(patch));
  }, [caption]);

  const colony = caption && 'colony' in caption ? colonyById(round, caption.colony) : undefined;
  const race = caption ? undefined : raceOf(round, names);
  return (
    <div class={styles.caption}>
      <p role="status">
        {caption && (
          <span key={caption.generation}>
            {colony && <Emblem look={colony} />} {wordsOf(caption, round, names)}
          </span>
        )}
      </p>
      {race && (
        <p>
          <Emblem look={race.colony} /> {race.words}
        </p>
      )}
    </div>
  );
}
