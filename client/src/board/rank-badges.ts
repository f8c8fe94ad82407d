// Paints a crown on the leader's name, and for an audience each colony's place beside its name.
import { formatNumber } from '../ui/format';
import { crownShape } from '../ui/shapes';
import { fontOf, type Overlay } from './paint-state';

/** What a name's box leaves free at its left for a place, in heights of the box. */
export const badgeRoom = 0.8;

let crown: Path2D | undefined;

export const paintRankBadges: Overlay = (context, { labels = [], colonies = [], leader, tones, frame }) => {
  context.textAlign = 'center';
  context.strokeStyle = tones.paper;
  context.lineJoin = 'round';
  for (const { id, place } of colonies) {
    const label = labels.find(({ colony }) => colony === id);
    if (!label) continue;
    const { left, top, width, height } = label.box;
    if (id === leader) {
      const side = 1.05 * height;
      context.save();
      context.translate(left + (width - side) / 2, top - side < frame.top ? top + height : top - 0.85 * side);
      context.scale(side / 24, side / 24);
      crown ??= new Path2D(crownShape);
      context.lineWidth = 4;
      context.strokeStyle = tones.onGold;
      context.stroke(crown);
      context.fillStyle = tones.gold;
      context.fill(crown);
      context.restore();
    }
    if (place === undefined) continue;
    const radius = 0.46 * height;
    const x = left + (label.named ? radius : -0.6 * radius);
    context.beginPath();
    context.arc(x, top + height / 2, radius, 0, 2 * Math.PI);
    context.fillStyle = place <= 3 ? tones.gold : tones.ink;
    context.fill();
    context.lineWidth = 1.5;
    context.stroke();
    context.font = fontOf(Math.round(1.25 * radius));
    context.fillStyle = place <= 3 ? tones.onGold : tones.paper;
    context.fillText(formatNumber(place), x, top + height / 2 + 0.44 * radius);
  }
};
