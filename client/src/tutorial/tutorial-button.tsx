// Offers the tutorial in a lobby. It opens as part of the lobby, and so is gone the moment that a round starts.
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { AbsentPart, useImport } from '../ui/lazy';
import { text } from './text';

function Fetched({ onClose }: { onClose: () => void }) {
  const tutorial = useImport(() => import('./tutorial'));
  if (!tutorial || tutorial === 'failed') return <AbsentPart failed={tutorial === 'failed'} />;
  return <tutorial.Tutorial onSkip={onClose} finish={{ label: text.ready, onClick: onClose }} />;
}

export function TutorialButton({ kind }: { kind?: 'primary' }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind={kind} icon="help" onClick={() => setOpen(true)}>
        {text.offer}
      </Button>
      <Dialog wide open={open} title={text.title} onClose={close}>
        <Fetched onClose={close} />
      </Dialog>
    </>
  );
}
