// A link to one of Deerwood's pages, wherever this copy lives. Every link in the client is one of these.
import type { ComponentProps } from 'preact';
import { addressOf } from '../browser/site';

export function PageLink({ href, ...rest }: Omit<ComponentProps<'a'>, 'href' | 'role'> & { href: string }) {
  return <a href={addressOf(href)} {...rest} />;
}
