// A scene's meadows, for the collage: who holds each, where the next will bloom, and each bloom and capture as it happens.
import { palette } from '@deerwood/shared/game/palette';
import { holderOf, type Patch } from '@deerwood/shared/rounds/live/meadows';
import { formatNumber } from '../ui/format';
import { clamp } from './camera';
import type { Collage, CollagePainter } from './collage';
import {
  captureReach,
  drawAnnounced,
  drawBadge,
  drawCapture,
  drawCountdown,
  drawMeadow,
  drawStillCapture,
  petalLength,
} from './meadow-art';
import { memoizeLast, type PaintState } from './paint-state';
import type { Scene } from './scene';
import { createSprites } from './sprites';
import { contains, discsOf } from './view';

const bloomMs = 500;
const captureMs = 1100;
/** Scenes further apart than this are a jump in time, across which nothing is shown happening. */
const longestStepGenerations = 32;
/** On a meadow that is smaller on screen the badge stands in the middle. On a larger one it would hide the fight. */
const leastRimBadgePx = 46;

export interface WatchedMeadow extends Patch {
  holder: number;
  bloomedAtMs: number;
  capturedAtMs: number;
}

/** Returns a function that is shown each scene, and says when its meadows were seen to bloom and to be captured. */
export function watchMeadows(): (scene: Scene, nowMs: number) => WatchedMeadow[] {
  let known: WatchedMeadow[] = [];
  let generation = Number.NEGATIVE_INFINITY;
  return ({ forest, meadows = [] }, nowMs) => {
    const passed = forest.generation - generation;
    const continuous = passed >= 0 && passed <= longestStepGenerations;
    generation = forest.generation;
    known = meadows.map(({ centre, radius, holder: stated }) => {
      const old = continuous
        ? known.find((each) => each.centre[0] === centre[0] && each.centre[1] === centre[1])
        : undefined;
      const holder = stated ?? holderOf(forest, { centre, radius }, old?.holder);
      const bloomedAtMs = old?.bloomedAtMs ?? (continuous ? nowMs : -Infinity);
      const capturedAtMs = old && holder && holder !== old.holder ? nowMs : (old?.capturedAtMs ?? -Infinity);
      return { centre, radius, holder, bloomedAtMs, capturedAtMs };
    });
    return known;
  };
}

const badgeRadius = (radius: number): number => Math.round(clamp(radius * 0.42, 7, 16));

/** Returns the places where a patch shows. The one that holds its middle carries the badge, so there is only one. */
function placesOf(state: PaintState, patch: Patch, onRim: boolean) {
  const { left, top, width, height } = state.frame;
  const discs = discsOf(state, patch);
  const main = discs.find(([x, y]) => contains(state.frame, [x, y]));
  if (!main) return { discs };
  const [x, y, radius] = main;
  const size = badgeRadius(radius);
  const lift = onRim && radius >= leastRimBadgePx ? radius : 0;
  const badge = [
    clamp(x, left + size, left + width - size),
    clamp(y - lift < state.clearArea.top + size ? y + lift : y - lift, top + size, top + height - size),
    size,
  ] as const;
  return { discs, badge };
}

export function createMeadowPainter(): CollagePainter {
  const watch = watchMeadows();
  const watchedFor = memoizeLast<WatchedMeadow[]>();
  const addSprite = createSprites();

  function addOpen(collage: Collage, state: PaintState, meadow: WatchedMeadow): boolean {
    const { nowMs, reducedMotion, cellSize } = state;
    const colony = state.colonies?.find(({ id }) => id === meadow.holder);
    const colour = colony && palette[colony.colour % palette.length]!.dusk;
    const bloom = reducedMotion ? 1 : Math.min(1, (nowMs - meadow.bloomedAtMs) / bloomMs);
    const capture = (nowMs - meadow.capturedAtMs) / captureMs;
    const { discs, badge } = placesOf(state, meadow, true);

    for (const [x, y, radius] of discs) {
      const name = `meadow ${meadow.radius} ${colour}`;
      const scale = 1 - (1 - bloom) ** 3;
      addSprite(collage, state, { name, x, y, reach: radius + petalLength(radius) + 2, scale }, (sheet) =>
        drawMeadow(sheet, radius, cellSize, colour),
      );
      if (capture >= 1 || !colour) continue;
      collage.draw(x, y, captureReach(radius), (sheet) =>
        reducedMotion ? drawStillCapture(sheet, radius, colour) : drawCapture(sheet, radius, colour, capture),
      );
    }
    if (badge && bloom === 1) {
      const [x, y, reach] = badge;
      const scale = reducedMotion || capture >= 1 ? 1 : 1 + 0.7 * Math.sin(Math.PI * Math.sqrt(capture));
      addSprite(
        collage,
        state,
        { name: `badge ${meadow.radius} ${colony?.emblem} ${colour}`, x, y, reach, scale },
        (sheet) => drawBadge(sheet, reach, colony && { emblem: colony.emblem, fill: colour! }),
      );
    }
    return discs.length > 0 && (bloom < 1 || capture < 1);
  }

  function addAnnounced(collage: Collage, state: PaintState, patch: Patch): void {
    const { discs, badge } = placesOf(state, patch, false);
    for (const [x, y, radius] of discs) {
      addSprite(collage, state, { name: `announced ${patch.radius}`, x, y, reach: radius + 6 }, (sheet) =>
        drawAnnounced(sheet, radius),
      );
    }
    if (!badge) return;
    const [x, y, reach] = badge;
    const seconds = state.nextMeadows!.secondsLeft;
    addSprite(collage, state, { name: `countdown ${patch.radius} ${seconds}`, x, y, reach }, (sheet) =>
      drawCountdown(sheet, reach, formatNumber(seconds)),
    );
  }

  return (collage, state) => {
    const meadows = watchedFor(`${state.revision}`, () => watch(state, state.nowMs));
    for (const patch of state.nextMeadows?.announced ?? []) addAnnounced(collage, state, patch);
    return meadows.filter((meadow) => addOpen(collage, state, meadow)).length > 0;
  };
}
