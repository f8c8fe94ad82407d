// The teacher's requests, and which key each class is opened with.
import { stored } from '../browser/storage';
import { request } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { secret, teacherKey } from '../sync/room-keys';
import { notify } from '../ui/notices';

/** For a class that this browser came to by another key than its teacher's own, such as a room's private link. */
export const otherKeyOf = (id: string) => secret(`classKey.${id}`);

/** Those keys together, so that their classes can be listed, and brought under the teacher's own. */
export const otherKeys = stored<string[]>({
  key: 'otherTeacherKeys',
  version: 1,
  initial: [],
  parse: (value) => (Array.isArray(value) ? value.map(String) : undefined),
  vital: true,
});

export function noteOtherKey(id: string, key: string): void {
  otherKeyOf(id).set(key);
  otherKeys.update((latest) => [...new Set([...latest, key])]);
}

export const keyOfClass = (id: string): string => otherKeyOf(id).value || teacherKey.value;

export function rememberClass(id: string, key: string): void {
  teacherKey.update((latest) => latest || key);
  if (key === teacherKey.peek()) otherKeyOf(id).set('');
  else noteOtherKey(id, key);
}

/** Returns a function that makes a request and says why if it is refused. It resolves to undefined then. */
export const callWith =
  (key: string) =>
  async <Value = object>(
    method: 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    body?: object,
  ): Promise<Value | undefined> => {
    const answer = await request<Value>(path, { method, body, key });
    if (!answer.ok) notify(wordsFor(answer.error), 'warning');
    return answer.ok ? answer.value : undefined;
  };

/** Brings a class that `key` opens under this browser's teacher. */
export async function moveToOwnKey(id: string, key: string): Promise<void> {
  if (await callWith(key)('PUT', `/classes/${id}/teacher`, { key: teacherKey.peek() }))
    otherKeyOf(id).set('');
}
