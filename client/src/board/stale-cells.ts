// Finds the cells whose look may have changed since the last paint, so that no other cell need be looked at.
import { type DeerMap, deerMapOf, earlierMapOf } from '@deerwood/shared/life/deer-map';
import { fullGrown } from './deer-atlas';
import { forEachDifference, type LandSurvey, mark } from './land-survey';
import type { Scene } from './scene';

export interface Moment {
  /** A painter must be shown it after each update. */
  survey: LandSurvey;
  /** How far the last generation's births have grown, and its deaths have shrunk. */
  stage: number;
  /** 1 for each cell that is within reach. The others are veiled. A new reach comes in a new list. */
  inReach?: Uint8Array;
}

/** The function returns a map with a bit for each such cell, or undefined if any cell may have changed. */
export function watchForStaleCells(): (scene: Scene, moment: Moment) => DeerMap | undefined {
  let last: (Moment & { deer: DeerMap; earlier: DeerMap }) | undefined;

  return ({ forest, colouring }, moment) => {
    const { survey, stage, inReach } = moment;
    const deer = deerMapOf(forest);
    // A deer that is full grown looks as if it had been there before.
    const earlier = stage < fullGrown ? earlierMapOf(forest) : deer;
    const shown = last;
    last = colouring ? undefined : { ...moment, deer, earlier };
    if (!last || shown?.survey !== survey || !shown.inReach !== !inReach) return undefined;

    const stale = survey.touched.slice();
    for (let at = 0; at < stale.length; at++) {
      const word = deer[at]!;
      stale[at]! |= (word ^ earlier[at]!) | (word ^ shown.deer[at]!) | (word ^ shown.earlier[at]!);
    }
    if (inReach && shown.inReach && inReach !== shown.inReach) {
      const { width } = forest;
      forEachDifference(inReach, shown.inReach, (at) => {
        mark(stale, width, at);
        // The line around a reach is painted by the cells to its east and south.
        mark(stale, width, at - (at % width) + ((at + 1) % width));
        mark(stale, width, (at + width) % inReach.length);
      });
    }
    return stale;
  };
}
