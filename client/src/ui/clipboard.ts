// Copies text, also over plain http, where `navigator.clipboard` is missing.
import { t } from '@deerwood/shared/i18n';
import { notify } from './notices';

function copyByCommand(words: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', words);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // Safari copies only while something is selected.
  const selection = getSelection();
  selection?.selectAllChildren(document.querySelector('dialog[open]') ?? document.body);
  window.addEventListener('copy', supply, true);
  const copied = document.execCommand('copy');
  window.removeEventListener('copy', supply, true);
  selection?.removeAllRanges();
  return copied;
}

/** Tells the user whether it worked. Browsers allow it only just after a click or a key. */
export async function copyText(words: string, done: string = t('Copied.')): Promise<void> {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(words).then(
        () => true,
        () => copyByCommand(words),
      )
    : copyByCommand(words);
  notify(
    copied ? done : t('This browser would not copy it. Select it and copy it yourself.'),
    copied ? 'plain' : 'warning',
  );
}
