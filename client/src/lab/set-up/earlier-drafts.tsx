// The forests that other tabs and earlier visits left in this browser, each of which can be opened again.
import { t } from '@deerwood/shared/i18n';
import type { Draft } from '@deerwood/shared/lab/drafts';
import { liveCells, population } from '@deerwood/shared/life/forest';
import { forestOf } from '@deerwood/shared/set-up/set-up';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Icon, PatternIcon } from '../../ui/icon';
import type { BenchProps } from '../bench/use-bench';
import { unpackDraft } from '../editing/saved-work';
import styles from './set-up.module.css';

const mostDeerInThumbnail = 1000;

function DraftButton({ bench, draft }: BenchProps & { draft: Draft }) {
  const found = useMemo(() => {
    const contents = unpackDraft(draft);
    if (!contents) return undefined;
    const forest = forestOf(contents.changed ?? contents.setUp);
    const deer = population(forest);
    return { contents, deer, cells: deer > mostDeerInThumbnail ? [] : liveCells(forest) };
  }, [draft.setUp, draft.changed]);
  if (!found) return null;
  const { contents, deer, cells } = found;
  const { width, height } = contents.setUp;
  return (
    <Button onClick={() => bench.openDraft(contents)}>
      {cells.length > 0 ? <PatternIcon cells={cells} size="3em" /> : <Icon name="dice" size="3em" />}
      {t('{deer, plural, one {# deer} other {# deer}} in {width} × {height}', { deer, width, height })}
    </Button>
  );
}

export function EarlierDrafts({ bench }: BenchProps) {
  // A large forest is slow to unpack, so none is until the list is opened.
  const [open, setOpen] = useState(false);
  const drafts = bench.earlierDrafts.value.filter(
    (draft, i, all) =>
      all.findIndex(({ setUp, changed }) => setUp === draft.setUp && changed === draft.changed) === i,
  );
  if (drafts.length === 0) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('Your earlier forests')}</summary>
      <div class={styles.library}>
        {open && drafts.map((draft) => <DraftButton key={draft.id} bench={bench} draft={draft} />)}
      </div>
    </details>
  );
}
