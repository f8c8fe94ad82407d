// Where this copy of Deerwood lives: under which path, and whether there is a server behind it.
import { useLocation } from 'preact-iso';

// Unit tests have no document.
const page: Document | undefined = globalThis.document;

/** Such as `/deerwood`, or empty. */
export const basePath = page ? new URL(page.baseURI).pathname.replace(/\/$/, '') : '';
export const siteAddress = (page?.location.origin ?? '') + basePath;

/** False in the files that `deerwood site` writes. */
export const hasServer = !page?.querySelector('meta[name="deerwood-site"]');

/** Code names a page as `/lab`, and this gives its address here. In a web space each page is a folder. */
export const addressOf = (path: string): string =>
  basePath + (hasServer ? path : path.replace(/^(\/[^?#.]*[^?#./])(?=$|[?#])/, '$1/'));

/** The open page, as code names it. */
export const pathHere = (): string => location.pathname.slice(basePath.length);

export function useGoTo(): (path: string, replace?: boolean) => void {
  const { route } = useLocation();
  return (path, replace) => route(addressOf(path), replace);
}

/** Call before the first render. A server that a proxy shows under a path can also be visited directly, without it. */
export function settleOnBasePath(): void {
  // A relative base must not move with the page's address.
  document.querySelector('base')!.href = `${basePath}/`;
  if (!`${location.pathname}/`.startsWith(`${basePath}/`))
    history.replaceState(null, '', basePath + location.pathname + location.search + location.hash);
}
