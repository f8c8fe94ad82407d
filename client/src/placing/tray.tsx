// The supply, the stamps, and the buttons that act on whatever is in hand.

import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { type Grid, offsetBetween } from '@deerwood/shared/life/grid';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { Dialog } from '../ui/dialog';
import { Icon, PatternIcon } from '../ui/icon';
import { useKeys } from '../ui/keys';
import { AbsentPart, useImport } from '../ui/lazy';
import { Panel } from '../ui/panel';
import { rich } from '../ui/rich';
import type { Hand } from './hand';
import type { OwnStampProps } from './own-stamp-form';
import type { OwnStamp } from './stamps';
import { ownStamps, stamps } from './stamps';
import styles from './tray.module.css';

function LazyOwnStampForm(props: OwnStampProps) {
  const form = useImport(() => import('./own-stamp-form'));
  if (!form || form === 'failed') return <AbsentPart failed={form === 'failed'} />;
  return <form.OwnStampForm {...props} />;
}

interface ToolProps {
  words: readonly string[];
  chosen?: boolean;
  /** Too dear for now. It can still be chosen and aimed. */
  dear?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

function Tool({ words: [name, note], chosen, dear, onClick, children }: ToolProps) {
  return (
    <button
      type="button"
      class={classes(styles.tool, dear && styles.dear)}
      aria-pressed={chosen}
      onClick={onClick}
    >
      {children}
      <bdi>{name}</bdi>
      <small>{note}</small>
    </button>
  );
}

interface TrayProps {
  hand: Hand;
  grid: Grid;
  cap: number;
  colour: string;
}

export function Tray({ hand, grid, cap, colour }: TrayProps) {
  // The cells of a draft to keep, or none for a pattern that is yet to be pasted.
  const [keeping, setKeeping] = useState<{ cells?: Cell[] }>();
  const tool = hand.tool.value;
  const supply = hand.supply.value;
  const draft = hand.draft.value;

  useKeys({
    ...Object.fromEntries(stamps.value.slice(0, 9).map((stamp, i) => [i + 1, () => hand.choose(stamp)])),
    0: () => hand.choose('draw'),
    r: hand.turn,
    f: hand.flip,
    g: tool === 'draw' ? hand.release : undefined,
  });

  function takeKept(): void {
    hand.choose(stamps.value.at(-1)!);
    setKeeping(undefined);
  }

  function forget(): void {
    const isChosen = ({ name, picture }: OwnStamp) =>
      tool !== 'draw' && name === tool.own?.name && picture === tool.own.picture;
    ownStamps.update((latest) => latest.filter((own) => !isChosen(own)));
    hand.choose(stamps.value[0]!);
  }

  return (
    <div class={styles.tray}>
      {tool === 'draw' && (
        <Panel floating class={styles.drafting}>
          {draft.length === 0 ? (
            <p>{t('Draw deer in the forest. No rival sees them until you release them.')}</p>
          ) : (
            <>
              <Button kind="primary" onClick={hand.release}>
                {t('Release {count, plural, one {# deer} other {# deer}}', { count: draft.length })}
              </Button>
              <Button
                onClick={() =>
                  setKeeping({ cells: draft.map((cell) => offsetBetween(grid, draft[0]!, cell)) })
                }
              >
                {t('Save as stamp')}
              </Button>
              <IconButton icon="trash" label={t('Clear')} onClick={() => (hand.draft.value = [])} />
            </>
          )}
        </Panel>
      )}
      <Panel floating class={styles.panel} aria-label={t('Stamps')} style={{ '--colony': colour }}>
        <div class={styles.supply}>
          <p>
            {rich('{supply, plural, one {<b>#</b> deer ready} other {<b>#</b> deer ready}}', {
              supply,
              b: (count) => <b>{count}</b>,
            })}
          </p>
          <div class={styles.meter} data-full={supply >= cap}>
            <div style={{ width: `${Math.min(100, (100 * supply) / cap)}%` }} />
          </div>
        </div>
        <div class={styles.turns}>
          <IconButton icon="turn" label={t('Turn (R)')} disabled={tool === 'draw'} onClick={hand.turn} />
          <IconButton icon="flip" label={t('Flip (F)')} disabled={tool === 'draw'} onClick={hand.flip} />
          {tool !== 'draw' && tool.own && (
            <IconButton icon="trash" label={t('Delete this stamp')} onClick={forget} />
          )}
        </div>
        <div class={styles.tools}>
          {stamps.value.map((stamp, i) => (
            <Tool
              key={i}
              words={[stamp.name, `${stamp.does} · ${stamp.cells.length}`]}
              chosen={stamp === tool}
              dear={stamp.cells.length > supply}
              onClick={() => hand.choose(stamp)}
            >
              <PatternIcon cells={stamp === tool ? hand.shape.value : stamp.cells} size="1.75rem" />
            </Tool>
          ))}
          <Tool
            words={[t('Draw'), t('your own')]}
            chosen={tool === 'draw'}
            onClick={() => hand.choose('draw')}
          >
            <Icon name="pencil" size="1.75rem" />
          </Tool>
          <Tool words={[t('Paste'), t('a pattern')]} onClick={() => setKeeping({})}>
            <Icon name="plus" size="1.75rem" />
          </Tool>
        </div>
      </Panel>
      {keeping && (
        <Dialog title={t('A stamp of your own')} onClose={() => setKeeping(undefined)}>
          <LazyOwnStampForm cells={keeping.cells} cap={cap} onKept={takeKept} />
        </Dialog>
      )}
    </div>
  );
}
