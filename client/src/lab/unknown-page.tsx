// For an address that names no lesson, challenge or experiment. It leads back to their list.
import { Button } from '../ui/button';
import { Page, useTitle } from '../ui/page';
import { text } from './text';

export function UnknownPage({ part }: { part: 'lessons' | 'experiments' }) {
  useTitle(text.unknown[part]);
  return (
    <Page lost title={text.unknown[part]}>
      <p>{text.unknown.says}</p>
      <Button kind="primary" href={`/lab/${part}`}>
        {text.all[part]}
      </Button>
    </Page>
  );
}
