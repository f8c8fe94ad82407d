// The toolbars for editing a forest: the tools, the actions on a selection, and the exits from the scratch space.

import { patternOfForest, trimmed } from '@deerwood/shared/patterns/pattern';
import { Button, IconButton } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Select } from '../../ui/select';
import styles from '../bench/bars.module.css';
import { nudges, selectAll } from '../bench/commands';
import { icons } from '../bench/icons';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import {
  copyFormat,
  copyFormats,
  copySelection,
  cutSelection,
  openPattern,
  pasteByButton,
  pastePattern,
  warnOf,
} from '../sharing/import-export';
import { toolNames } from './tools';

export function Toolbar({ bench: { tools, editor } }: BenchProps) {
  const inScratch = editor.place.value === 'scratch';
  return (
    <section class={styles.toolbar} aria-label={text.toolbar}>
      {toolNames.map((name) => (
        <Button
          key={name}
          kind="bare"
          icon={icons[name]}
          title={text.tools[name]}
          aria-pressed={tools.tool.value === name}
          onClick={() => tools.choose(name)}
        >
          <span class={styles.word}>{text.tools[name]}</span>
        </Button>
      ))}
      <span class={styles.gap} />
      <IconButton icon="undo" label={text.undo} aria-disabled={!editor.canUndo.value} onClick={editor.undo} />
      <IconButton icon="redo" label={text.redo} aria-disabled={!editor.canRedo.value} onClick={editor.redo} />
      <Button
        kind="bare"
        icon={icons.scratch}
        title={text.scratch.name}
        aria-pressed={inScratch}
        onClick={() => editor.visit(inScratch ? 'forest' : 'scratch')}
      >
        <span class={styles.word}>{text.scratch.name}</span>
      </Button>
    </section>
  );
}

const words = text.selection;
const arrows = { left: 'back', up: icons.up, down: 'down', right: 'next' } as const;

export function SelectionBar({ bench }: BenchProps) {
  const { selection, tools } = bench;
  const anchored = tools.stroke.value?.kind === 'anchored';
  const paste = <IconButton icon={icons.paste} label={words.paste} onClick={() => pasteByButton(bench)} />;
  if (!selection.area.value || anchored) {
    return (
      <section class={styles.selection} aria-label={words.name}>
        <p role="status">{anchored ? text.hints.corner : text.hints.select}</p>
        <Button kind="bare" onClick={() => selectAll(bench)}>
          {words.all}
        </Button>
        {paste}
      </section>
    );
  }
  return (
    <section class={styles.selection} aria-label={words.name}>
      <b>{text.sizeOf(selection.area.value)}</b>
      <IconButton icon="turn" label={words.turn} onClick={selection.turn} />
      <IconButton icon="flip" label={words.flip} onClick={selection.flip} />
      <IconButton icon="trash" label={words.remove} onClick={selection.remove} />
      <IconButton icon={icons.cut} label={words.cut} onClick={() => cutSelection(bench)} />
      {paste}
      <IconButton icon="copy" label={words.copy} onClick={() => copySelection(bench)} />
      <Select
        label={words.copyFor}
        hideLabel
        options={copyFormats.map((value) => ({ value, label: words.formats[value] }))}
        value={copyFormat.value}
        onChange={(format) => (copyFormat.value = format)}
      />
      {(Object.keys(arrows) as (keyof typeof arrows)[]).map((way) => (
        <IconButton
          key={way}
          icon={arrows[way]}
          label={words.moves[way]}
          onClick={() => selection.move(nudges[way])}
        />
      ))}
      <IconButton icon="check" label={words.none} onClick={tools.deselect} />
    </section>
  );
}

export function ScratchBar({ bench }: BenchProps) {
  const { editor } = bench;
  function send(how: 'use' | 'add'): void {
    const pattern = trimmed(patternOfForest(editor.forest.peek()));
    if (pattern.runs.length === 0) {
      notify(text.scratch.empty);
      return;
    }
    editor.visit('forest');
    if (how === 'use') warnOf(openPattern(bench, pattern));
    else pastePattern(bench, pattern);
  }
  return (
    <section class={styles.scratch} aria-label={text.scratch.name}>
      <p>{text.scratch.about}</p>
      <Button kind="primary" onClick={() => send('use')}>
        {text.scratch.use}
      </Button>
      <Button onClick={() => send('add')}>{text.scratch.add}</Button>
      <Button kind="bare" onClick={() => editor.visit('forest')}>
        {text.scratch.leave}
      </Button>
    </section>
  );
}
