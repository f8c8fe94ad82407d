// What is shown when an address leads nowhere, or a page's code fails to load or run.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from './button';
import { Page, useTitle } from './page';

export function NotFound() {
  useTitle(t('There is nothing here'));
  return (
    <Page lost title={t('There is nothing here')}>
      <p>{t('This path leads nowhere. Check the address, or start again.')}</p>
      <Button kind="primary" href="/">
        {t('Back to the start')}
      </Button>
    </Page>
  );
}

/** A browser remembers that a script failed to come, so only a fresh page can try again. */
export function Broken() {
  return (
    <Page lost title={t('This page did not load')}>
      <p>{t('The connection may have dropped. If you were in a room, your seat is kept.')}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {t('Try again')}
      </Button>
    </Page>
  );
}

export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(console.error);
  return error ? <Broken /> : children;
}
