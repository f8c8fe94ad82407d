// Serves the built client. Every page is the same file, which looks at its address.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Request, type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { basePathOf } from './addresses';

const pageAddress =
  /^\/($|r\/|lab\b|check\b|replay\b|learn\b|trail\b|daily\b|profile\b|classes\b|questions\b|work\b)/;
const cardPath = '/card.jpg';

/** This file is built into server/dist. In development Vite serves the client instead. */
export const clientDir = fileURLToPath(new URL('../../client/dist', import.meta.url));

export const withBase = (page: string, base: string): string =>
  page.replace('<base href="/"', () => `<base href="${base}"`);

/** Sources for a content security policy that allow the page's own two scripts. There is no page in development. */
export function inlineScriptHashes(folder: string): string[] {
  const file = join(folder, 'index.html');
  const scripts = (existsSync(file) ? readFileSync(file, 'utf8') : '').matchAll(
    /<script[^>]*>(.+?)<\/script>/gs,
  );
  return [...scripts].map(([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`);
}

/** The build leaves a .gz and a .br beside each file that gains by it. */
function files(
  folder: string,
  options: expressStaticGzip.ExpressStaticGzipOptions['serveStatic'],
): RequestHandler {
  const serve = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { index: false, redirect: false, ...options },
  });
  return (request, response, next) =>
    serve(request, response, (error?: unknown) => {
      // Reading a file can fail half way, and changing a header then would throw.
      if (response.headersSent) return next(error);
      // The library leaves the file's headers behind even when it did not send the file.
      for (const header of ['Content-Encoding', 'Content-Type', 'Cache-Control'])
        response.removeHeader(header);
      // A missing file, a range past its end and the like are HTTP's business, and no refusal of the game's.
      const { status = 500 } = (error ?? {}) as { status?: number };
      if (status < 500) response.sendStatus(status);
      else next(error);
    });
}

/** Anyone can write anything in a Host header. Returns nothing that means something in HTML; empty if in doubt. */
function originOf({ protocol, host }: Request): string {
  const origin = `${protocol}://${host}`;
  return host && /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : '';
}

/**
 * The page chooses its language's scripts itself, which takes a slow device a moment. It nearly always chooses
 * the browser's own, so those can be on their way by then. Returns the values of a Link header.
 */
function likelyScripts(page: string, request: Request, base: string): string[] {
  const scripts: Record<string, string[]> = JSON.parse(/data-scripts='([^']+)'/.exec(page)?.[1] ?? '{}');
  const language = request.acceptsLanguages(Object.keys(scripts)) || 'en';
  return (scripts[language] ?? []).map((path) => `<${base}${path.slice('./'.length)}>; rel=modulepreload`);
}

export function createPages(folder: string, publicUrl: string | undefined): Router {
  const pages = Router();
  // A file under /assets has its hash in its name, so it never changes.
  pages.use('/assets', files(join(folder, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }));
  pages.use(files(folder, { maxAge: '1h' }));
  pages.get(/.*/, async (request, response) => {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    // The programs that draw a link's preview need the picture's whole address.
    const card = `${publicUrl ?? originOf(request)}${cardPath}`;
    const base = `${basePathOf(publicUrl)}/`;
    response
      .status(pageAddress.test(request.path) ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .set('Link', likelyScripts(page, request, base))
      .vary('Accept-Language')
      .send(withBase(page, base).replace(`".${cardPath}"`, () => `"${card}"`));
  });
  return pages;
}
