// DATABASE_URL as PostgreSQL's own programs read it, which is how hosting companies write it, and what can be wrong with one.
import { errorCode, StorageError } from './errors';

const partsOf = (url: string) =>
  /^postgres(?:ql)?:\/\/(?:(?<user>[^/?#]*)@)?(?<hosts>[^/?#]*)[^?]*(?:\?(?<query>.*))?$/s.exec(url)?.groups;

/** Returns the URL for pg, which by itself verifies certificates under every `sslmode`. No error repeats it, since it holds a password. */
export function forPg(url: string): string {
  const parts = partsOf(url);
  if (!parts)
    throw new StorageError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  const query = new URLSearchParams(parts.query);
  if (parts.hosts!.includes(',') || query.get('host')?.includes(','))
    throw new StorageError(
      'DATABASE_URL lists several hosts, and Deerwood can use only one: name the primary, or a proxy in front of them.',
    );
  if (query.get('sslrootcert') === 'system') {
    if ((query.get('sslmode') ?? 'verify-full') !== 'verify-full')
      throw new StorageError('In DATABASE_URL, sslrootcert=system needs sslmode=verify-full.');
    query.delete('sslrootcert');
    query.set('sslmode', 'verify-full');
  }
  // `no-verify` is pg's own, and it knows that one only in its own reading.
  if (!query.has('sslmode') || query.get('sslmode') === 'no-verify') return url;
  query.set('uselibpqcompat', 'true');
  return `${url.slice(0, url.indexOf('?'))}?${query}`;
}

const escapes = 'in a password, write / as %2F, # as %23, ? as %3F and % as %25';
const [wrongPassword, missingTable] = ['28P01', '42P01'];

export function explainFailure(error: Error, url: string): string {
  const code = errorCode(error);
  if (code === 'ERR_INVALID_URL' || error instanceof URIError) return `DATABASE_URL is no URL: ${escapes}.`;
  if (code === missingTable) return 'The database at DATABASE_URL holds nothing of Deerwood.';
  const hint = code === wrongPassword && partsOf(url)?.user?.includes('%') ? ` (${escapes})` : '';
  return `The database at DATABASE_URL cannot be used: ${error.message || code}${hint}.`;
}
