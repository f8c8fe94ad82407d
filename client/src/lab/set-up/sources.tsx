// The three sources of deer for a new forest: chance, the library, and a file or pasted text.
import { t } from '@deerwood/shared/i18n';
import { conway } from '@deerwood/shared/life/rule';
import { groupNames, type LibraryPattern, library } from '@deerwood/shared/patterns/library';
import { patternOfCells } from '@deerwood/shared/patterns/pattern';
import { largestSeed, randomSetUp } from '@deerwood/shared/set-up/set-up';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { formatWholePercent } from '../../ui/format';
import { PatternIcon } from '../../ui/icon';
import { rich } from '../../ui/rich';
import { Select } from '../../ui/select';
import { Toggle } from '../../ui/toggle';
import styles from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import { openFile, openPattern, openText, pastePattern, tellOf, warnOf } from '../sharing/import-export';
import { PatternBox } from '../sharing/paste-dialog';
import { WholeField } from './parsed-field';
import own from './set-up.module.css';

const usualPercent = 30;
/** A seed that the dice choose is short enough to read out to a class. */
const rolledSeeds = 9999;

export function FromRandom({ bench }: BenchProps) {
  const setUp = bench.editor.setUp.value;
  const [percent, setPercent] = useState(usualPercent);
  useLayoutEffect(() => setUp.fill && setPercent(setUp.fill.percent), [setUp.fill]);
  const fill = (density: number, seed = setUp.seed) =>
    bench.replace(randomSetUp({ ...setUp, seed }, density));
  return (
    <>
      <label class={own.slider}>
        <span>
          {t('Density')} <b aria-hidden="true">{formatWholePercent(percent / 100)}</b>
        </span>
        <input
          type="range"
          min={1}
          max={100}
          value={percent}
          aria-valuetext={formatWholePercent(percent / 100)}
          onInput={(event) => setPercent(event.currentTarget.valueAsNumber)}
          onChange={(event) => fill(event.currentTarget.valueAsNumber)}
        />
      </label>
      <WholeField
        label={t('Seed')}
        hint={t('The same seed always gives the same forest.')}
        least={0}
        most={largestSeed}
        value={setUp.seed >>> 0}
        onCommit={(seed) => fill(percent, seed)}
      >
        <IconButton
          kind="quiet"
          icon="dice"
          label={t('Try another seed')}
          onClick={() => fill(percent, 1 + Math.floor(Math.random() * rolledSeeds))}
        />
      </WholeField>
      <Button onClick={() => fill(percent)}>{t('Fill the forest')}</Button>
    </>
  );
}

export function FromLibrary({ bench }: BenchProps) {
  const [group, setGroup] = useState<LibraryPattern['group']>('spaceship');
  const [adds, setAdds] = useState(false);
  const [chosen, setChosen] = useState<LibraryPattern | undefined>(undefined);
  function choose(entry: LibraryPattern): void {
    setChosen(entry);
    // The pattern is given without its rule, so that the student's own stays.
    const pattern = patternOfCells(entry.cells);
    const pastes = adds || bench.editor.inScratch.peek();
    const refusal = pastes ? pastePattern(bench, pattern) : openPattern(bench, pattern);
    if (refusal) warnOf(refusal);
    else tellOf(bench, { ...pattern, rule: conway });
  }
  return (
    <>
      <Select
        label={t('Kind of pattern')}
        options={Object.entries(groupNames).map(([value, label]) => ({
          value: value as typeof group,
          label,
        }))}
        value={group}
        onChange={setGroup}
      />
      <div class={own.library}>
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
          {rich('<b>{name}.</b> {description}', {
            name: chosen.name,
            description: chosen.description,
            b: (words) => <b>{words}</b>,
          })}
        </p>
      )}
      <Toggle label={t('Add it to what is there')} checked={adds} onChange={setAdds} />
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
        <Button onClick={() => picker.current?.click()}>{t('Open a file')}</Button>
        <p class={styles.note}>
          {t(
            'RLE, .cells, macrocell, Life 1.05 and 1.06, a spreadsheet saved as CSV, or a grid from a programming course.',
          )}
        </p>
      </div>
      <PatternBox label={t('Or paste cells from a spreadsheet, or a pattern from Golly')} box={box} />
      <Toggle label={t('Make the forest just this size')} checked={exact} onChange={setExact} />
      <Button onClick={() => setRefusal(openText(bench, box.current!.value, exact))}>
        {t('Open this text')}
      </Button>
      {refusal && (
        <p ref={complaint} class={styles.refusal} role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
