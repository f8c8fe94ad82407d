// Pasting or uploading a roster, and seeing what was understood before it is saved.
import { matchRoster, type RosterRefusal, readRoster } from '@deerwood/shared/classes/roster-file';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useMemo, useRef, useState } from 'preact/hooks';
import { makeToken } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { TextArea } from '../ui/text-area';
import { Toggle } from '../ui/toggle';
import styles from './classes.module.css';
import type { OpenClass } from './with-class';
import { nameOfStudent } from './words';

function explain(refusal: RosterRefusal): string {
  switch (refusal.cause) {
    case 'empty':
      return t('No names were found.');
    case 'tooLarge':
      return t('That is far too long for a roster.');
    case 'tooMany':
      return t('A class can have at most {most, number} students.', { most: limits.rosterStudents });
    case 'notText':
      return t(
        'Some letters could not be read. Open the file in your spreadsheet, copy the names and paste them here, or save it as “CSV UTF-8”.',
      );
    case 'unclearColumns':
      return t(
        'It is not clear which part of this line is the name: “{line}”. Put a row of headings on top, such as “First name” and “Last name”.',
        refusal,
      );
    case 'longName':
      return t('This is too long for a name: “{line}”', refusal);
  }
}

export function RosterDialog({ open: { book, change }, onClose }: { open: OpenClass; onClose: () => void }) {
  const [text, setText] = useState('');
  const [lastNameFirst, setLastNameFirst] = useState(true);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  // Made once for each reading, so that pressing the button twice adds nobody twice.
  const [read, rows] = useMemo(() => {
    const read = readRoster(text, lastNameFirst);
    const entries = read.ok ? read.value.students : [];
    const known = matchRoster(entries, book.students);
    return [
      read,
      entries.map((entry, i) => ({
        ...entry,
        id: known[i]?.id ?? makeToken(),
        knownAs: known[i] && nameOfStudent(known[i]),
      })),
    ];
  }, [text, lastNameFirst]);
  const wanted = rows.filter((_, i) => !leftOut.includes(i));

  function take(typed: string): void {
    setText(typed);
    setLeftOut([]);
  }
  function upload(file: File | undefined): void {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => take(String(reader.result));
    if (file.size > limits.rosterFileBytes) notify(explain({ cause: 'tooLarge' }), 'warning');
    else reader.readAsText(file);
  }
  async function save(): Promise<void> {
    // A list without ids leaves alone those that an earlier one brought.
    const students = wanted.map(({ id, realName, schoolIds }) => ({
      id,
      realName,
      ...(schoolIds.length > 0 && { schoolIds }),
    }));
    if (await change('POST', '/students', { students })) onClose();
  }

  const actions = (
    <Button kind="primary" disabled={wanted.length === 0} onClick={save}>
      {t('{count, plural, =0 {Save} one {Save # student} other {Save # students}}', { count: wanted.length })}
    </Button>
  );
  return (
    <Dialog wide title={t('Add students')} onClose={onClose} actions={actions}>
      <TextArea
        label={t('Paste or type the names, one on each line. Initials or numbers will do.')}
        rows={5}
        value={text}
        onChange={take}
        spellcheck={false}
      />
      <div class={layout.row}>
        <Button onClick={() => picker.current!.click()}>{t('Open a file')}</Button>
        <small class={layout.quiet}>
          {t('A CSV file from your gradebook works. Only its names and ids are kept.')}
        </small>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => upload(currentTarget.files?.[0])}
        />
      </div>
      {text.trim() && !read.ok && <p role="alert">{explain(read.error)}</p>}
      {read.ok && read.value.orderGuessed && (
        <Toggle
          label={t('Last names come first in this list')}
          checked={lastNameFirst}
          onChange={setLastNameFirst}
        />
      )}
      {read.ok && read.value.skipped.length > 0 && (
        <p class={layout.quiet}>
          {t('Left out: {lines}', { lines: read.value.skipped.slice(0, 5).join(' · ').slice(0, 300) })}
        </p>
      )}
      {rows.length > 0 && (
        <ol class={styles.ticks} aria-label={t('What was understood')}>
          {rows.map(({ id, realName, schoolIds, knownAs }, i) => (
            <li key={id}>
              <label>
                <input
                  type="checkbox"
                  checked={!leftOut.includes(i)}
                  onChange={() =>
                    setLeftOut(leftOut.includes(i) ? leftOut.filter((each) => each !== i) : [...leftOut, i])
                  }
                />
                <span>
                  <bdi translate={false}>{realName}</bdi>{' '}
                  <small>
                    {knownAs
                      ? knownAs === realName
                        ? t('in the class already')
                        : t('in the class already, as {knownAs}', { knownAs })
                      : schoolIds.find(([, value]) => value)?.[1]}
                  </small>
                </span>
              </label>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
