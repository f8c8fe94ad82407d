// Gives a player hints as they need them. Each is given a few times in a browser's life, and then never again.

import { t } from '@deerwood/shared/i18n';
import type { Bounds } from '@deerwood/shared/life/cells';
import type { Board } from '../board/board';
import { stored } from '../browser/storage';
import type { Hand } from '../placing/hand';
import { takesPlacements } from '../rounds/traits';
import type { Link } from '../sync/link';
import { isNoticeShown, notify } from '../ui/notices';
import { createHintFinder, type Hint } from './hints';
import type { Pinged } from './teammates';

const timesEach = 3;
const restMs = 12_000;

const hints: Record<Hint['about'], string> = {
  firstDeer: t('Press on your land to place deer. The more land they spread over, the more you score.'),
  supplyFull: t(
    'Your supply is full, so you are missing out on deer. Place some near the edge of your land.',
  ),
  dyingAlone: t('Your deer keep dying alone. Each needs 2 or 3 neighbours: try a stamp.'),
  outOfReach: t(
    'You can only reach the bright area around your land. Lost? The target button finds your herd.',
  ),
  landTaken: t('Your land is being taken off screen. The gold eye button takes you there.'),
};

const given = stored<Partial<Record<Hint['about'], number>>>({
  key: 'hints',
  version: 1,
  initial: {},
  parse: (value) => (typeof value === 'object' && value ? value : undefined),
});

/** Returns a function that stops the coaching. */
export function coach(board: Board, link: Link, hand: Hand, pinged: Pinged): () => void {
  const finder = createHintFinder(link.you.peek().seat!);
  let quietUntilMs = 0;
  let sight: Bounds | undefined;

  function give(hint: Hint | undefined): void {
    const times = hint ? (given.peek()[hint.about] ?? 0) : 0;
    if (!hint || times >= timesEach || Date.now() < quietUntilMs) return;
    quietUntilMs = Date.now() + restMs;
    given.update((latest) => ({ ...latest, [hint.about]: times + 1 }));
    if (hint.cell) pinged.value = hint.cell;
    notify(hints[hint.about]);
  }

  const stops = [
    board.onPaint((state) => {
      sight = state.visible;
    }),
    link.steadyRound.subscribe((round) => {
      // A hint that nobody asked for waits its turn behind a refusal or a teammate's call.
      if (isNoticeShown()) return;
      if (takesPlacements(round) && sight && !round.paused && round.phase !== 'results')
        give(finder.watch(round, sight));
    }),
    hand.attempt.subscribe((attempt) => {
      const round = link.round.peek();
      if (!takesPlacements(round) || !attempt) return;
      if (attempt.refusal === 'outOfReach') give(finder.missedReach());
      if (!attempt.refusal) give(finder.placing(round, attempt.cells));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
