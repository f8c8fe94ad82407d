// What is said when a port cannot be had. The codes are those that Node gives on each system.
import { expect, test } from 'vitest';
import { explainListenError } from './listening';

test('a port that is forbidden has one cure on Windows, and another elsewhere', () => {
  expect(explainListenError({ code: 'EACCES' }, { port: 3000 }, 'win32')).toMatch(/Hyper-V.*8300/);
  expect(explainListenError({ code: 'EACCES' }, { port: 80 }, 'linux')).toMatch(/above 1023/);
});
