// Requests to the server's routes. Every failure, the network's too, comes back as a refusal.
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';

interface RequestOptions<T> {
  method?: 'DELETE';
  /** Makes it a POST. */
  body?: object;
  /** The host's key, or a seat's token. */
  key?: string;
  patienceMs?: number;
  /** For an answer that is not JSON. */
  read?: (response: Response) => Promise<T>;
}

export async function request<T>(
  path: string,
  { method, body, key, patienceMs = 15_000, read = (response) => response.json() }: RequestOptions<T> = {},
): Promise<Result<T, ServerRefusal>> {
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(patienceMs),
    });
    return response.ok ? ok(await read(response)) : fail((await response.json()).error ?? 'unavailable');
  } catch {
    return fail('unavailable');
  }
}
