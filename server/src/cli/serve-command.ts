// The flags and environment variables of `deerwood`, which serves when given no subcommand, and of `deerwood site`.
import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError, wholeNumber } from './command';
import type { ServeSettings } from './serve';

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address without a path, such as https://deerwood.example.');
}

/** The path goes into every page, so it holds nothing that means something in HTML. */
function siteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && /^[\w.~%/-]*$/.test(url.pathname + url.search + url.hash))
    return url.origin + url.pathname.replace(/\/+$/, '');
  throw new InvalidArgumentError(
    'Give an address such as https://deerwood.example or https://school.example/deerwood/.',
  );
}

function origins(text: string): string[] {
  const list = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(origin);
  if (list.every((each) => /^https?:\/\/(\*\.)?[\w.:[\]-]+$/.test(each))) return list;
  throw new InvalidArgumentError('Name each site, such as https://moodle.school.example.');
}

function isSubnet(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  // Express throws on the obsolete form ::192.0.2.1, which Node accepts.
  const version = /^::\d+\./.test(address) ? 0 : isIP(address);
  return version !== 0 && Number(bits) >= 1 && Number(bits) <= (version === 4 ? 32 : 128);
}

function proxies(text: string): string[] {
  const list = text.split(/[\s,]+/).filter(Boolean);
  if (list.every((each) => each === 'loopback' || each === 'uniquelocal' || isSubnet(each))) return list;
  throw new InvalidArgumentError('Give a list of addresses or subnets, such as loopback,10.0.0.0/8.');
}

const setting = (flags: string, variable: string, help: string) => new Option(flags, help).env(variable);

const options = [
  setting('--port <number>', 'PORT', 'the port to serve on (default: 3000)').argParser(
    wholeNumber(0, 65_535),
  ),
  setting('--host <address>', 'HOST', 'the address to listen on (default: all of them)'),
  setting('--data-dir <folder>', 'DATA_DIR', "where rooms are kept (default: your user's data folder)"),
  setting('--public-url <url>', 'PUBLIC_URL', 'the address that links and QR codes show').argParser(
    siteAddress,
  ),
  setting(
    '--frame-ancestors <list>',
    'FRAME_ANCESTORS',
    'the sites that may show Deerwood in a frame',
  ).argParser(origins),
  new Option('--open', 'open a browser, and take another port if 3000 cannot be had'),
  setting('--max-rooms <number>', 'MAX_ROOMS', 'no new room opens while this many are in use')
    .default(300)
    .argParser(wholeNumber(1, 100_000)),
  setting('--keep-days <number>', 'KEEP_DAYS', 'a room is deleted after this many days unused')
    .default(30)
    .argParser(wholeNumber(1, 36_500)),
  setting(
    '--keep-class-months <number>',
    'KEEP_CLASS_MONTHS',
    'a kept class is deleted after this many months unused',
  )
    .default(13)
    .argParser(wholeNumber(1, 1200)),
  setting('--max-load <percent>', 'MAX_LOAD', 'no new room opens while the server is busier than this')
    .default(60)
    .argParser(wholeNumber(0, 100)),
  setting('--password <text>', 'ROOM_PASSWORD', 'needed to open a room or make a class, never to join one'),
  setting('--trusted-proxies <list>', 'TRUSTED_PROXIES', 'whose forwarded headers to believe').argParser(
    proxies,
  ),
  setting('--metrics-token <text>', 'METRICS_TOKEN', 'serves /metrics to the bearer of this'),
  setting('--database-url <url>', 'DATABASE_URL', 'a PostgreSQL database, which servers can share'),
  setting('--peer-url <url>', 'PEER_URL', 'where the servers that share it can reach this one').argParser(
    origin,
  ),
];

/** PowerShell can swallow the `--` of `npm start -- --password x`. npm then keeps the flag, and the server would run without it. */
export function refuseFlagsKeptByNpm(): void {
  const { env } = process;
  const kept = options.find(
    (option) => env.npm_lifecycle_event && `npm_config_${option.name().replaceAll('-', '_')}` in env,
  );
  if (kept)
    throw new CommandError(
      `npm took --${kept.name()} for itself, so Deerwood did not get it. Type npm start -- --${kept.name()}, and in PowerShell type npm.cmd in place of npm.`,
    );
}

export function addServeCommand(program: Command): void {
  for (const option of options) program.addOption(option);
  program
    .enablePositionalOptions()
    .action(async (settings: ServeSettings) => (await import('./serve')).serve(settings));
  program
    .command('site <folder>')
    .description('write the Lab, the lessons, the puzzles and the checker as files for any web space')
    .action(async (folder: string) => (await import('./site')).writeSite(folder));
}
