// The three levels of bot. docs/balance.md has how each fares against the others.
import type { BotLevel } from '@deerwood/shared/protocol/intents';
import { testedDesign, untestedDesign } from './designs';
import { lookAhead } from './look-ahead';
import { spreadingShapes, trayShapes } from './shapes';
import { stamp } from './spots';
import type { Style } from './style';

export const levels: Record<BotLevel, Style> = {
  /** Dawdles, tries everything in the tray, and stays on its own land. */
  easy: {
    paceSeconds: [8, 14],
    place: (turn) => stamp(turn, trayShapes, 'atHome'),
    design: (turn) => untestedDesign(turn, trayShapes, 2),
  },
  /** Knows which stamps spread and where they belong, but not what they will do. */
  middle: {
    paceSeconds: [5, 9],
    place: (turn) => stamp(turn, spreadingShapes, 'atFrontier'),
    design: (turn) => untestedDesign(turn, spreadingShapes, 1),
  },
  hard: { paceSeconds: [3, 6], place: lookAhead, design: testedDesign },
};
