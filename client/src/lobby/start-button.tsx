// The button that starts a friends' round, once however often it is pressed.
import { useRef } from 'preact/hooks';
import { askAsHost } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';

export function StartButton({ link, label }: { link: Link; label: string }) {
  const asking = useRef(false);
  async function start(): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    // After a yes it stays spent, since this screen may show for a moment longer.
    asking.current = (await askAsHost(link, { type: 'start' })).ok;
  }
  return (
    <Button kind="primary" size="large" icon="play" onClick={start}>
      {label}
    </Button>
  );
}
