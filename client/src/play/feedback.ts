// Tells a player what has come of their moves: what each placement won, and when a meadow or the lead changes hands.
import { t } from '@deerwood/shared/i18n';
import { meadowsOf } from '@deerwood/shared/rounds/live/meadows';
import { PlacementWeigher, type WeighedPlacement } from '@deerwood/shared/story/placements';
import type { Board } from '../board/board';
import { risingWords } from '../board/callouts';
import { ripple } from '../board/overlays';
import { leaderOf } from '../board/show-round';
import { takesPlacements } from '../rounds/traits';
import { playerNamesOf, subjectOf } from '../scoreboard/player-names';
import { chime } from '../sound/room-sounds';
import type { Tune } from '../sound/tunes';
import { followRound } from '../sync/follow-round';
import type { Link } from '../sync/link';
import { notify } from '../ui/notices';

/** An R-pentomino with all the room that it needs wins about this much. */
const greatGain = 150;
/** A meadow on a front can change hands every second. */
const newsRestMs = 3000;

/** `say` is for a screen reader. Returns a function that stops it. */
export function showGains(board: Board, link: Link, say: (words: string) => void): () => void {
  function tell({ cells, gain }: WeighedPlacement): void {
    const spot = cells[cells.length >> 1]!;
    const words = gain > 0 ? t('+{gain, number} land', { gain }) : t('Fizzled');
    const weight = gain > 0 ? Math.min(1, gain / greatGain) : 0;
    board.play(risingWords(spot, words, weight));
    say(words);
    if (weight >= 0.5) board.play(ripple(spot, { colour: '#f4bb4f', rings: 2 }));
    if (gain > 0) chime(link, weight >= 0.5 ? 'greatGain' : 'gain');
  }
  return followRound(
    link,
    (round) => new PlacementWeigher(round, (seat) => seat === link.you.peek().seat),
    tell,
  );
}

/** Returns a function that stops it. */
export function announceChanges(link: Link, colony: number): () => void {
  let known: { holders: Map<string, number>; leader: number | undefined } | undefined;
  let quietUntilMs = 0;

  function announce(words: string, tune: Tune): void {
    if (Date.now() < quietUntilMs) return;
    quietUntilMs = Date.now() + newsRestMs;
    notify(words);
    chime(link, tune);
  }

  return link.steadyRound.subscribe((round) => {
    if (!takesPlacements(round) || round.phase !== 'running') return;
    const before = known;
    const holders = new Map(meadowsOf(round).map(({ centre, holder }) => [`${centre}`, holder]));
    known = { holders, leader: leaderOf(round) ?? before?.leader };
    if (!before) return;

    const about = (id: number) => subjectOf(round, id, playerNamesOf(link));
    if (known.leader !== before.leader && known.leader === colony) announce(t('You take the lead!'), 'taken');
    else if (known.leader !== before.leader && before.leader === colony)
      announce(
        t('{side, select, team {{name} take} other {{name} takes}} the lead from you.', about(known.leader!)),
        'lost',
      );
    for (const [place, holder] of holders) {
      const former = before.holders.get(place);
      if (holder === colony && former !== colony)
        announce(t('You hold a meadow. It pays you every second.'), 'taken');
      else if (former === colony && holder && holder !== colony)
        announce(
          t('{side, select, team {{name} take} other {{name} takes}} your meadow.', about(holder)),
          'lost',
        );
    }
  });
}
