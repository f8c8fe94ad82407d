// The routes for those who run the server: health, readiness and metrics.
import { Router } from 'express';
import type { Metrics } from '../operations/metrics';
import { bearerOf, isSameSecret } from './routing';

export interface StatusParts {
  isReady(): boolean;
  metrics?: Metrics;
  metricsToken?: string;
}

export function createStatusRoutes({ isReady, metrics, metricsToken }: StatusParts): Router {
  const routes = Router();
  routes.get('/healthz', (_, response) => void response.type('text').send('ok'));
  routes.get('/readyz', (_, response) => void response.sendStatus(isReady() ? 200 : 503));
  routes.get('/metrics', async (request, response) => {
    if (!metrics || !metricsToken) return void response.sendStatus(404);
    if (!isSameSecret(bearerOf(request), metricsToken)) return void response.sendStatus(401);
    response.set({ 'Content-Type': metrics.registry.contentType, 'Cache-Control': 'no-store' });
    response.end(await metrics.registry.metrics());
  });
  if (metrics) {
    routes.use((_, response, next) => {
      response.once('finish', () => response.locals.refusal && metrics.refused(response.locals.refusal));
      next();
    });
  }
  return routes;
}
