// What can be done with the select tool. It takes the caption's place, so that the forest does not jump.
import { Button, IconButton } from '../../ui/button';
import { Select } from '../../ui/select';
import styles from './bars.module.css';
import type { BenchProps } from './bench';
import { nudges, selectAll } from './commands';
import { copyFormat, copyFormats, copySelection, cutSelection, pasteByButton } from './exchange';
import { icons } from './icons';
import { text } from './text';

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
      <IconButton icon="check" label={words.none} onClick={tools.letGo} />
    </section>
  );
}
