// The three sources of deer for a new forest: chance, the library, and a file or pasted text.

import { conway } from '@deerwood/shared/life/rule';
import { groupNames, type LibraryPattern, library } from '@deerwood/shared/patterns/library';
import { patternOfCells } from '@deerwood/shared/patterns/pattern';
import { largestSeed, randomSetUp } from '@deerwood/shared/set-up/set-up';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import controls from '../../ui/controls.module.css';
import { PatternIcon } from '../../ui/icon';
import { Select } from '../../ui/select';
import { Toggle } from '../../ui/toggle';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { openFile, openPattern, openText, pastePattern, warnOf } from '../sharing/import-export';
import { WholeField } from './parsed-field';

const words = text.start;
const usualPercent = 30;
/** A seed that the dice choose is short enough to read out to a class. */
const rolledSeeds = 9999;

export function FromRandom({ bench }: BenchProps) {
  const setUp = bench.setUp.value;
  const [percent, setPercent] = useState(usualPercent);
  useLayoutEffect(() => setUp.fill && setPercent(setUp.fill.percent), [setUp.fill]);
  const fill = (density: number, seed = setUp.seed) => bench.load(randomSetUp({ ...setUp, seed }, density));
  return (
    <>
      <label class={styles.slider}>
        <span>
          {words.density} <b aria-hidden="true">{percent}%</b>
        </span>
        <input
          type="range"
          min={1}
          max={100}
          value={percent}
          aria-valuetext={`${percent}%`}
          onInput={(event) => setPercent(event.currentTarget.valueAsNumber)}
          onChange={(event) => fill(event.currentTarget.valueAsNumber)}
        />
      </label>
      <WholeField
        label={words.seed}
        hint={words.seedHint}
        least={0}
        most={largestSeed}
        value={setUp.seed >>> 0}
        onCommit={(seed) => fill(percent, seed)}
      >
        <IconButton
          kind="quiet"
          icon="dice"
          label={words.newSeed}
          onClick={() => fill(percent, 1 + Math.floor(Math.random() * rolledSeeds))}
        />
      </WholeField>
      <Button onClick={() => fill(percent)}>{words.fill}</Button>
    </>
  );
}

export function FromLibrary({ bench }: BenchProps) {
  const [group, setGroup] = useState<LibraryPattern['group']>('spaceship');
  const [adds, setAdds] = useState(false);
  const [chosen, setChosen] = useState<LibraryPattern | undefined>(undefined);
  function choose(entry: LibraryPattern): void {
    setChosen(entry);
    const pattern = { ...patternOfCells(entry.cells), rule: conway };
    if (adds || bench.editor.place.peek() === 'scratch') pastePattern(bench, pattern);
    else warnOf(openPattern(bench, pattern));
  }
  return (
    <>
      <Select
        label={words.group}
        options={Object.entries(groupNames).map(([value, label]) => ({
          value: value as typeof group,
          label,
        }))}
        value={group}
        onChange={setGroup}
      />
      <div class={styles.library}>
        {library
          .filter((entry) => entry.group === group)
          .map((entry) => (
            <Button key={entry.id} title={entry.description} onClick={() => choose(entry)}>
              <PatternIcon cells={entry.cells} size="3em" />
              {entry.name}
            </Button>
          ))}
      </div>
      {chosen && (
        <p class={styles.note} role="status">
          <b>{chosen.name}.</b> {chosen.description}
        </p>
      )}
      <Toggle label={words.add} checked={adds} onChange={setAdds} />
    </>
  );
}

export function FromFile({ bench }: BenchProps) {
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [exact, setExact] = useState(false);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const complaint = useRef<HTMLParagraphElement>(null);
  // On a phone it lies below the edge of the drawer.
  useLayoutEffect(() => void complaint.current?.scrollIntoView({ block: 'nearest' }), [refusal]);
  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) setRefusal(await openFile(bench, file, exact));
    // Choosing the same file again is a change too.
    input.value = '';
  }
  return (
    <>
      <div class={styles.group}>
        <input ref={picker} type="file" hidden onChange={pick} />
        <Button onClick={() => picker.current?.click()}>{words.chooseFile}</Button>
        <p class={styles.note}>{words.formats}</p>
      </div>
      <label class={styles.paste}>
        {words.pasteHere}
        <textarea
          class={classes(controls.input, controls.pattern)}
          ref={box}
          rows={4}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <Toggle label={words.exact} checked={exact} onChange={setExact} />
      <Button onClick={() => setRefusal(openText(bench, box.current!.value, exact))}>{words.open}</Button>
      {refusal && (
        <p ref={complaint} class={styles.refusal} role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
