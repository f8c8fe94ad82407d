// The HTTP side of the server.
import { fail } from '@deerwood/shared/result';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { type ApiParts, createApi } from './api';
import { createPages, inlineScriptHashes } from './pages';
import { answer } from './routing';
import { securityHeaders } from './security-headers';
import { createStatusRoutes, type StatusParts } from './status';

export function createApp(
  parts: ApiParts & StatusParts & { clientDir: string; trustedProxies?: string[]; frameAncestors?: string[] },
): Express {
  const onError: ErrorRequestHandler = (error, _request, response, next) => {
    const { status = 500 } = error as { status?: number };
    if (response.headersSent) return next(error);
    if (status >= 500) parts.world.log.error({ err: error }, 'A request failed');
    answer(response, fail(status === 413 ? 'tooLarge' : status < 500 ? 'malformed' : 'unavailable'));
  };

  return express()
    .set('trust proxy', parts.trustedProxies ?? false)
    .use(securityHeaders(parts.publicUrl, inlineScriptHashes(parts.clientDir), parts.frameAncestors))
    .use(createStatusRoutes(parts))
    .use('/api', createApi(parts))
    .use(createPages(parts.clientDir, parts.publicUrl))
    .use(onError);
}
