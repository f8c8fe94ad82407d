// The supply, the stamps, and the buttons that act on whatever is in hand.

import { t } from '@deerwood/shared/i18n';
import type { Grid } from '@deerwood/shared/life/grid';
import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { Icon, PatternIcon } from '../ui/icon';
import { useKeys } from '../ui/keys';
import { Panel } from '../ui/panel';
import { rich } from '../ui/rich';
import { shapeOf } from './draft';
import type { Hand } from './hand';
import { deleteStamp, isSameStamp, lastKept, newStamp, type OwnStamp, type Stamp, stamps } from './stamps';
import styles from './tray.module.css';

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
  /** On a small screen, what shares the tray's first row. */
  status?: ComponentChildren;
}

/** The hint and the buttons share one box, so that the first deer does not change the panel's size. */
function DraftActions({ hand, grid, cap }: Omit<TrayProps, 'colour'>) {
  const draft = hand.draft.value;
  return (
    <Panel floating class={styles.drafting}>
      <p data-shown={draft.length === 0}>
        {t('Draw deer in the forest. No rival sees them until you release them.')}
      </p>
      <div data-shown={draft.length > 0}>
        <Button kind="primary" onClick={hand.release}>
          {t('Release {count, plural, one {# deer} other {# deer}}', { count: draft.length })}
        </Button>
        <Button onClick={() => newStamp.set({ cells: shapeOf(grid, draft), cap })}>
          {t('Save as stamp')}
        </Button>
        <IconButton icon="trash" label={t('Clear')} onClick={() => (hand.draft.value = [])} />
      </div>
    </Panel>
  );
}

/** Above the tray, away from the buttons that are pressed in a hurry. Undo lasts until another stamp is chosen. */
function StampActions({ hand, stamp }: { hand: Hand; stamp: Stamp }) {
  const [deleted, setDeleted] = useState<{ name: string; undo: () => void; chosenNext: Stamp }>();
  useEffect(() => setDeleted((last) => (last?.chosenNext === stamp ? last : undefined)), [stamp]);
  function remove(own: OwnStamp): void {
    const chosenNext = stamps.value[0]!;
    setDeleted({ name: own.name, undo: deleteStamp(own), chosenNext });
    hand.choose(chosenNext);
  }
  const { own } = stamp;
  if (!own && !deleted) return null;
  return (
    <Panel floating class={styles.ownStamp}>
      {own ? (
        <Button key="delete" kind="bare" icon="trash" onClick={() => remove(own)}>
          {t('Delete this stamp')}
        </Button>
      ) : (
        <Button key="undo" kind="bare" icon="undo" onClick={deleted!.undo}>
          {t('Undo: bring back {name}', { name: deleted!.name })}
        </Button>
      )}
    </Panel>
  );
}

export function Tray({ hand, grid, cap, colour, status }: TrayProps) {
  const tool = hand.tool.value;
  const supply = hand.supply.value;

  // Own stamps are read afresh whenever any tab changes them.
  const isChosen = (stamp: Stamp) =>
    stamp === tool || (tool !== 'draw' && !!stamp.own && isSameStamp(stamp.own, tool.own));

  useSignalEffect(() => {
    const kept = lastKept.value;
    const stamp = kept && stamps.peek().find(({ own }) => isSameStamp(kept, own));
    if (stamp) hand.choose(stamp);
    lastKept.value = undefined;
  });

  useKeys({
    ...Object.fromEntries(stamps.value.slice(0, 9).map((stamp, i) => [i + 1, () => hand.choose(stamp)])),
    0: () => hand.choose('draw'),
    r: hand.turn,
    f: hand.flip,
    g: tool === 'draw' ? hand.release : undefined,
  });

  return (
    <div class={classes(styles.tray, Boolean(status) && styles.compact)}>
      {tool === 'draw' ? (
        <DraftActions hand={hand} grid={grid} cap={cap} />
      ) : (
        <StampActions hand={hand} stamp={tool} />
      )}
      <Panel floating class={styles.panel} aria-label={t('Stamps')} style={{ '--colony': colour }}>
        {status}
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
        </div>
        <div class={styles.tools}>
          {stamps.value.map((stamp, i) => (
            <Tool
              key={i}
              words={[stamp.name, `${stamp.does} · ${stamp.cells.length}`]}
              chosen={isChosen(stamp)}
              dear={stamp.cells.length > supply}
              onClick={() => hand.choose(stamp)}
            >
              <PatternIcon cells={isChosen(stamp) ? hand.shape.value : stamp.cells} size="1.75rem" />
            </Tool>
          ))}
          <Tool
            words={[t('Draw'), t('your own')]}
            chosen={tool === 'draw'}
            onClick={() => hand.choose('draw')}
          >
            <Icon name="pencil" size="1.75rem" />
          </Tool>
          <Tool words={[t('Paste'), t('a pattern')]} onClick={() => newStamp.set({ cap })}>
            <Icon name="plus" size="1.75rem" />
          </Tool>
        </div>
      </Panel>
    </div>
  );
}
