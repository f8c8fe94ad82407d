// "Keep this class": it gets a name and a roster, stays for the year, and its teacher is shown their key.
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useState } from 'preact/hooks';
import { ownTimeZone } from '../sync/api';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { callWith, rememberClass } from './class-api';
import { KeyText } from './teacher-key';
import type { OpenClass } from './with-class';

export const ClassNameField = ({ name, onChange }: { name: string; onChange: (name: string) => void }) => (
  <Field
    label={t('Name of the class')}
    hint={t('Such as “Year 8 Science”.')}
    value={name}
    onChange={onChange}
    maxLength={limits.titleCharacters}
    required
  />
);

interface KeepProps {
  id: string;
  classKey: string;
  /** The students to begin the roster with. */
  roster: () => Promise<string[]>;
  onKept?: () => void;
}

/** Render `dialogs` whether or not the class is kept. `onDone` follows the last of them. */
function useKeepDialogs({ id, classKey, roster, onKept }: KeepProps, onDone?: () => void) {
  const [step, setStep] = useState<'name' | 'key'>();
  const [name, setName] = useState('');
  const close = () => setStep(undefined);
  function finish(): void {
    close();
    onDone?.();
  }
  async function keep(event: Event): Promise<void> {
    event.preventDefault();
    const call = callWith(classKey);
    const students = (await roster()).slice(0, limits.rosterStudents).map((id) => ({ id }));
    if (students.length > 0 && !(await call('POST', `/classes/${id}/students`, { students }))) return;
    if (!(await call('PATCH', `/classes/${id}`, { name, kept: true, timeZone: ownTimeZone() }))) return;
    rememberClass(id, classKey);
    onKept?.();
    setStep('key');
  }
  const dialogs = (
    <>
      <Dialog open={step === 'name'} title={t('Keep this class')} onClose={close}>
        <form class={layout.stack} onSubmit={keep}>
          <ClassNameField name={name} onChange={setName} />
          <Button kind="primary" type="submit">
            {t('Keep it')}
          </Button>
        </form>
      </Dialog>
      <Dialog
        open={step === 'key'}
        title={t('The class is kept')}
        onClose={finish}
        actions={<Button onClick={finish}>{t('Done')}</Button>}
      >
        <p>
          {t(
            'You will find it under “My classes” on the opening screen. Save your key when no student can see this screen.',
          )}
        </p>
        <details>
          <summary>{t('Show my key')}</summary>
          <div class={layout.stack}>
            <KeyText secret={classKey} />
          </div>
        </details>
      </Dialog>
    </>
  );
  return { begin: () => setStep('name'), dialogs };
}

export function KeepButton({ kept, ...props }: KeepProps & { kept: boolean }) {
  const { begin, dialogs } = useKeepDialogs(props);
  return (
    <>
      {!kept && (
        <Button icon="pin" onClick={begin}>
          {t('Keep this class')}
        </Button>
      )}
      {dialogs}
    </>
  );
}

export const keepPropsOf = ({ book, classKey, refresh }: OpenClass): KeepProps => ({
  id: book.id,
  classKey,
  roster: async () => book.students.map(({ id }) => id),
  onKept: refresh,
});

/** For a roster or homework, which a class that goes with its room would lose: such a class is kept first. */
export function AddButton({ open, label, onClick }: { open: OpenClass; label: string; onClick: () => void }) {
  const { begin, dialogs } = useKeepDialogs(keepPropsOf(open), onClick);
  return (
    <>
      <Button icon="plus" onClick={open.book.kept ? onClick : begin}>
        {label}
      </Button>
      {dialogs}
    </>
  );
}
