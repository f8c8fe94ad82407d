// Tells a player what has come of their moves: what each placement won, and when a meadow or the lead changes hands.
import { t } from '@deerwood/shared/i18n';
import { meadowsOf } from '@deerwood/shared/rounds/live/meadows';
import { PlacementWeigher, type WeighedPlacement } from '@deerwood/shared/story/placements';
import type { Board } from '../board/board';
import { risingWords } from '../board/callouts';
import { ripple } from '../board/overlays';
import { leaderOf } from '../board/show-round';
import { takesPlacements } from '../rounds/traits';
import { playerNamesOf, type Subject, subjectOf } from '../scoreboard/player-names';
import { chime } from '../sound/room-sounds';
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

interface Position {
  /** By a meadow's place. */
  holders: Map<string, number>;
  leader: number | undefined;
}

/** The one thing that is most worth telling a colony of how things have changed. */
function newsBetween(before: Position, now: Position, colony: number, about: (id: number) => Subject) {
  if (now.leader !== before.leader && now.leader === colony)
    return { words: t('You take the lead!'), good: true, ofLead: true };
  if (now.leader !== before.leader && before.leader === colony)
    return {
      words: t(
        '{side, select, team {{name} take} other {{name} takes}} the lead from you.',
        about(now.leader!),
      ),
      good: false,
      ofLead: true,
    };
  for (const [place, holder] of now.holders) {
    const former = before.holders.get(place);
    if (holder === colony && former !== colony)
      return { words: t('You hold a meadow. It pays you every second.'), good: true };
    if (former === colony && holder && holder !== colony)
      return {
        words: t('{side, select, team {{name} take} other {{name} takes}} your meadow.', about(holder)),
        good: false,
      };
  }
  return undefined;
}

/** What happens while a piece of news is on show is told after it, if it still holds. Returns a function that stops it. */
export function announceChanges(link: Link, colony: number): () => void {
  let told: Position | undefined;
  let rest: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    const round = link.round.peek();
    if (rest || !takesPlacements(round) || round.phase === 'results') return;
    const before = told;
    const holders = new Map(meadowsOf(round).map(({ centre, holder }) => [`${centre}`, holder]));
    told = { holders, leader: leaderOf(round) ?? before?.leader };
    const news =
      before && newsBetween(before, told, colony, (id) => subjectOf(round, id, playerNamesOf(link)));
    if (!news) return;
    // The meadow that won the lead is still news.
    if (news.ofLead) told.holders = before.holders;
    notify(news.words);
    chime(link, news.good ? 'taken' : 'lost');
    rest = setTimeout(() => {
      rest = undefined;
      look();
    }, newsRestMs);
  }

  const stop = link.steadyRound.subscribe(look);
  return () => {
    stop();
    clearTimeout(rest);
  };
}
