// Requests to the server's routes. Every failure, the network's too, comes back as a refusal.
import type { Refusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';

const patienceMs = 15_000;

/** With a body it is a POST. `key` is the host's. */
export async function request<T>(
  path: string,
  { body, key }: { body?: object; key?: string } = {},
): Promise<Result<T, Refusal>> {
  try {
    const response = await fetch(`/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(patienceMs),
    });
    const answer = await response.json();
    return response.ok ? ok(answer) : fail(answer.error ?? 'unavailable');
  } catch {
    return fail('unavailable');
  }
}
