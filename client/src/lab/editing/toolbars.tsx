// The toolbars for editing a forest: the tools, the actions on a selection, and the exits from the scratch space.
import { t } from '@deerwood/shared/i18n';

import { patternOfForest, trimmed } from '@deerwood/shared/patterns/pattern';
import { Button, IconButton } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Select } from '../../ui/select';
import { nudges, selectAll } from '../bench/commands';
import { icons } from '../bench/icons';
import type { BenchProps } from '../bench/use-bench';
import {
  copyFormat,
  copyFormatLabels,
  copyFormats,
  copySelection,
  cutSelection,
  openPattern,
  pasteByButton,
  pastePattern,
  warnOf,
} from '../sharing/import-export';
import styles from './toolbars.module.css';
import { toolNames } from './tools';

const toolLabels = { look: t('Look'), draw: t('Draw'), erase: t('Erase'), select: t('Select') };

export function Toolbar({ bench: { tools, editor } }: BenchProps) {
  const inScratch = editor.inScratch.value;
  return (
    <section class={styles.toolbar} aria-label={t('Tools')}>
      {toolNames.map((name) => (
        <Button
          key={name}
          kind="bare"
          icon={icons[name]}
          title={toolLabels[name]}
          aria-pressed={tools.tool.value === name}
          onClick={() => tools.choose(name)}
        >
          <span class={styles.word}>{toolLabels[name]}</span>
        </Button>
      ))}
      <span class={styles.gap} />
      <IconButton icon="undo" label={t('Undo')} aria-disabled={!editor.canUndo.value} onClick={editor.undo} />
      <IconButton icon="redo" label={t('Redo')} aria-disabled={!editor.canRedo.value} onClick={editor.redo} />
      <Button
        kind="bare"
        icon={icons.scratch}
        title={t('Scratch space')}
        aria-pressed={inScratch}
        onClick={() => editor.visit(inScratch ? 'forest' : 'scratch')}
      >
        <span class={styles.word}>{t('Scratch space')}</span>
      </Button>
    </section>
  );
}

const moveLabels = { left: t('Move left'), up: t('Move up'), down: t('Move down'), right: t('Move right') };
const arrows = { left: 'back', up: icons.up, down: 'down', right: 'next' } as const;

export function SelectionBar({ bench }: BenchProps) {
  const { selection, tools } = bench;
  const anchored = tools.stroke.value?.kind === 'anchored';
  const paste = <IconButton icon={icons.paste} label={t('Paste')} onClick={() => pasteByButton(bench)} />;
  const area = selection.area.value;
  if (!area || anchored) {
    return (
      <section class={styles.selection} aria-label={t('Selection')}>
        <p role="status">
          {anchored
            ? t('Move to the opposite corner, and press Enter again.')
            : t('Drag a box around some deer. Then drag the box to move them.')}
        </p>
        <Button kind="bare" onClick={() => selectAll(bench)}>
          {t('Select all')}
        </Button>
        {paste}
      </section>
    );
  }
  return (
    <section class={styles.selection} aria-label={t('Selection')}>
      <b>{t('{width} × {height}', { width: area.width, height: area.height })}</b>
      <IconButton icon="turn" label={t('Turn')} onClick={selection.turn} />
      <IconButton icon="flip" label={t('Flip')} onClick={selection.flip} />
      <IconButton icon="trash" label={t('Delete')} onClick={selection.remove} />
      <IconButton icon={icons.cut} label={t('Cut')} onClick={() => cutSelection(bench)} />
      {paste}
      <IconButton icon="copy" label={t('Copy')} onClick={() => copySelection(bench)} />
      <Select
        label={t('Copy for')}
        hideLabel
        options={copyFormats.map((value) => ({ value, label: copyFormatLabels[value] }))}
        value={copyFormat.value}
        onChange={(format) => (copyFormat.value = format)}
      />
      {(Object.keys(arrows) as (keyof typeof arrows)[]).map((way) => (
        <IconButton
          key={way}
          icon={arrows[way]}
          label={moveLabels[way]}
          onClick={() => selection.move(nudges[way])}
        />
      ))}
      <IconButton icon="check" label={t('Let go')} onClick={tools.deselect} />
    </section>
  );
}

export function ScratchBar({ bench }: BenchProps) {
  const { editor } = bench;
  function send(how: 'use' | 'add'): void {
    const pattern = trimmed(patternOfForest(editor.forest.peek()));
    if (pattern.runs.length === 0) {
      notify(t('Draw some deer here first.'));
      return;
    }
    editor.visit('forest');
    warnOf(how === 'use' ? openPattern(bench, pattern) : pastePattern(bench, pattern));
  }
  return (
    <section class={styles.scratch} aria-label={t('Scratch space')}>
      <p>{t('Scratch space: nothing moves here.')}</p>
      <Button kind="primary" onClick={() => send('use')}>
        {t('Use as set-up')}
      </Button>
      <Button onClick={() => send('add')}>{t('Add to forest')}</Button>
      <Button icon={icons.paste} onClick={() => (bench.dialog.value = 'paste')}>
        {t('Paste a pattern')}
      </Button>
      <Button kind="bare" onClick={() => editor.visit('forest')}>
        {t('Back')}
      </Button>
    </section>
  );
}
