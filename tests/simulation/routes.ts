// The real routes of classes, called without a network so that fake time stays in charge.
import { createClassRoutes } from '@deerwood/server/http/class-routes';
import { createWorkRoutes } from '@deerwood/server/http/work-routes';

/** Returns a function that resolves to a route's JSON. A route that throws is `unavailable`, as it is in the app. */
export function routesOf(classes, onError) {
  const routes = createClassRoutes(classes, () => undefined).use(
    createWorkRoutes(classes),
    (error, _request, response, _next) => {
      onError(error);
      response.json({ error: 'unavailable' });
    },
  );
  return (secret, method, url, body) =>
    new Promise((resolve, reject) => {
      const request = { method, url, body, get: () => `Bearer ${secret}` };
      const response = {
        locals: {},
        set: () => response,
        status: () => response,
        json: (value) => resolve(JSON.parse(JSON.stringify(value))),
      };
      routes(request, response, () => reject(new Error(`There is no route for ${method} ${url}`)));
    });
}
