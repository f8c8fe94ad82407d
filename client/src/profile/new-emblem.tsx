// Says that an emblem has just been earned, and offers to put it on.
import { emblemFor } from '@deerwood/shared/game/looks';
import { t } from '@deerwood/shared/i18n';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Emblem } from '../ui/emblem';
import layout from '../ui/layout.module.css';
import { emblemNames, type Feat, shapeEarnedBy } from './emblems';
import { changeProfile, ownLook } from './profile';

/** Renders nothing for a feat that earns none. */
export function NewEmblem({ feat }: { feat: Feat }) {
  const shape = shapeEarnedBy(feat);
  if (shape === undefined) return null;
  const look = { ...ownLook(), emblem: emblemFor(shape) };
  const worn = ownLook().emblem === look.emblem;
  return (
    <div class={classes(layout.row, layout.centred)}>
      <Emblem look={look} size="1.8rem" />
      <b>{t('You have earned an emblem: {name}!', { name: emblemNames[shape]! })}</b>
      <Button aria-pressed={worn} onClick={() => changeProfile({ look })}>
        {worn ? t('You wear it in your next room') : t('Wear it')}
      </Button>
    </div>
  );
}
