// What is shown when an address leads nowhere, or a page's code fails to load or run.
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from './button';
import { Page, useTitle } from './page';
import { text } from './text';

export function NotFound() {
  useTitle(text.notFound.title);
  return (
    <Page lost title={text.notFound.title}>
      <p>{text.notFound.says}</p>
      <Button kind="primary" href="/">
        {text.toStart}
      </Button>
    </Page>
  );
}

/** A browser remembers that a script failed to come, so only a fresh page can try again. */
export function Broken() {
  return (
    <Page lost title={text.broken.title}>
      <p>{text.broken.says}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {text.broken.reload}
      </Button>
    </Page>
  );
}

export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(console.error);
  return error ? <Broken /> : children;
}
