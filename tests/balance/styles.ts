// A way of playing both kinds of round that have a forest, and the bots' own levels in that form.
import { type DesignStyle, designStyles } from '@deerwood/server/rounds/blueprint/bot';
import { type PlacingStyle, placingStyles } from '@deerwood/server/rounds/live/bot';
import { botLevels } from '@deerwood/shared/rounds/bot-levels';

export interface Style extends PlacingStyle {
  design: DesignStyle;
}

const styleOf = (level): Style => ({ ...placingStyles[level], design: designStyles[level] });

export const levels = Object.fromEntries(botLevels.map((level) => [level, styleOf(level)]));
