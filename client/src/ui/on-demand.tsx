// What stands in for a page, or a part of one, while its code is on the way or if it does not come.
import type { ComponentType } from 'preact';
import { Broken } from './mishaps';
import { Page } from './page';
import { text } from './text';
import { useImport } from './use-import';

export const pageOnDemand =
  <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  (props: Props) => {
    const Loaded = useImport(load);
    if (!Loaded) return <Page busy title={text.loading} />;
    return Loaded === 'failed' ? <Broken /> : <Loaded {...props} />;
  };

export function AbsentPart({ failed }: { failed: boolean }) {
  return <p role="status">{failed ? text.broken.part : text.loading}</p>;
}
