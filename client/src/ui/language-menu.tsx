// The menu of languages. Each has scripts of its own, so a change loads the page again, as a refresh does.
import { language, t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { stored, unsavedKeys } from '../browser/storage';
import { Button } from './button';
import layout from './layout.module.css';

const answerWithinMs = 8000;

/** `boot.ts` reads it. */
const chosen = stored({ key: 'language', version: 1, initial: '', parse: String, vital: true });

/** A language's name for itself, so that its readers can find it from any other. */
function nameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** Returns why loading the page again would lose something, if it would. */
async function dangerOfReloading(): Promise<string | undefined> {
  const page = await fetch(location.href, {
    cache: 'no-store',
    signal: AbortSignal.timeout(answerWithinMs),
  }).catch(() => undefined);
  if (!page || page.status >= 500)
    return t('You are offline. Change the language when you are connected again.');
  if (unsavedKeys.peek().some((key) => key !== 'language'))
    return t('This browser cannot save your work just now, so changing the language would lose it.');
  return undefined;
}

export function LanguageMenu({ onClose }: { onClose: () => void }) {
  const [danger, setDanger] = useState<string>();
  async function choose(code: string): Promise<void> {
    if (code === language) return onClose();
    const found = await dangerOfReloading();
    setDanger(found);
    if (found) return;
    chosen.set(code);
    location.reload();
  }
  return (
    <>
      {document.documentElement.dataset.languages!.split(' ').map((code) => (
        <Button
          key={code}
          lang={code}
          translate={false}
          kind={code === language ? 'primary' : 'quiet'}
          aria-current={code === language}
          onClick={() => choose(code)}
        >
          {nameOf(code)}
        </Button>
      ))}
      {danger && <p role="alert">{danger}</p>}
      <p class={layout.quiet}>
        {t('The Spanish and French were made by an AI model. No native speaker has read them.')}
      </p>
    </>
  );
}
