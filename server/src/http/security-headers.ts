// Headers that keep a page to its own scripts and its own server. Only a worker may compile WebAssembly.
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const self = ["'self'"];

/** A worker obeys the policy that came with its own script. The client's build puts those scripts here. */
const workerScript = /^\/assets\/workers\/[\w.-]+\.js$/;

const headersFor = (https: boolean, scriptSrc: string[], framers: string[]) =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc,
        styleSrc: self,
        fontSrc: self,
        connectSrc: self,
        workerSrc: self,
        manifestSrc: self,
        imgSrc: [...self, 'data:', 'blob:'],
        baseUri: self,
        formAction: self,
        frameAncestors: framers.length > 0 ? framers : ["'none'"],
        ...(https && { upgradeInsecureRequests: [] }),
      },
    },
    // A teacher's laptop serves plain http, where these would be ignored with a warning or leave the page blank.
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // This older header cannot name a site.
    xFrameOptions: framers.length === 0 && { action: 'deny' },
  });

export function securityHeaders(
  publicUrl: string | undefined,
  inlineScripts: string[],
  framers: string[] = [],
): RequestHandler {
  const publicOrigin = publicUrl && new URL(publicUrl).origin;
  const bothWays = (scriptSrc: string[]) => ({
    plain: headersFor(false, scriptSrc, framers),
    secure: headersFor(true, scriptSrc, framers),
  });
  const forPages = bothWays([...self, ...inlineScripts]);
  const forWorkers = bothWays([...self, "'wasm-unsafe-eval'"]);
  return (request, response, next) => {
    // Behind a proxy that ends TLS, the public URL is what says that the page came over https.
    const https = request.secure || publicOrigin === `https://${request.get('Host')}`;
    const { plain, secure } = workerScript.test(request.path) ? forWorkers : forPages;
    (https ? secure : plain)(request, response, next);
  };
}
