// For the collage: a crown on the leader's name, and for an audience each colony's place beside its name.
import { formatNumber } from '../ui/format';
import { crownShape } from '../ui/shapes';
import type { CollagePainter } from './collage';
import type { Tones } from './inks';
import type { Label } from './label-layout';
import { fontOf } from './paint-state';
import { createSprites } from './sprites';

/** What a name's box leaves free at its left for a place, in heights of the box. */
export const badgeRoom = 0.8;

function drawCrown(sheet: CanvasRenderingContext2D, side: number, tones: Tones): void {
  const crown = new Path2D(crownShape);
  sheet.transform(side / 24, 0, 0, side / 24, -side / 2, -side / 2);
  Object.assign(sheet, { lineWidth: 4, lineJoin: 'round', strokeStyle: tones.onGold, fillStyle: tones.gold });
  sheet.stroke(crown);
  sheet.fill(crown);
}

function drawPlace(sheet: CanvasRenderingContext2D, radius: number, place: number, tones: Tones): void {
  const [disc, digits] = place <= 3 ? [tones.gold, tones.onGold] : [tones.ink, tones.paper];
  Object.assign(sheet, { lineWidth: 1.5, strokeStyle: tones.paper, fillStyle: disc });
  sheet.beginPath();
  sheet.arc(0, 0, radius, 0, 2 * Math.PI);
  sheet.fill();
  sheet.stroke();
  Object.assign(sheet, { font: fontOf(Math.round(1.25 * radius)), textAlign: 'center', fillStyle: digits });
  sheet.fillText(formatNumber(place), 0, 0.44 * radius);
}

/** A name's box has room for the place. Beside a bare emblem it goes to the left, unless the board ends there. */
export function placeMiddleOf({ box, named }: Label, radius: number, boardLeft: number): number {
  if (named) return box.left + radius;
  const aside = 0.6 * radius;
  return box.left - aside - radius < boardLeft ? box.left + box.width + aside : box.left - aside;
}

export function createRankBadgePainter(): CollagePainter {
  const addSprite = createSprites();

  return (collage, state) => {
    const { labels = [], colonies = [], leader, tones, theme, frame } = state;
    for (const { id, place } of colonies) {
      const label = (id === leader || place !== undefined) && labels.find(({ colony }) => colony === id);
      if (!label) continue;
      const { left, top, width, height } = label.box;
      if (id === leader) {
        const side = 1.05 * height;
        const y = top - side < frame.top ? top + height + side / 2 : top - 0.35 * side;
        const crown = { name: `crown ${theme}`, x: left + width / 2, y, reach: 0.6 * side };
        addSprite(collage, state, crown, (sheet) => drawCrown(sheet, side, tones));
      }
      if (place === undefined) continue;
      const radius = 0.46 * height;
      const x = placeMiddleOf(label, radius, frame.left);
      // A number that was drawn before its font arrived is drawn again.
      const name = `${place} ${id === state.you} ${theme} ${document.fonts.status}`;
      const badge = { name, x, y: top + height / 2, reach: radius + 1 };
      addSprite(collage, state, badge, (sheet) => drawPlace(sheet, radius, place, tones));
    }
    return false;
  };
}
