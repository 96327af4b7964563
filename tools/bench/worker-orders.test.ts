import { expect, test } from 'vitest';
import { familyModules } from '../../wasm-core/built-in.ts';
import { findKernel } from '../../wasm-core/catalogue.ts';
import { admit } from '../../wasm-core/guests.ts';
import { findCipher } from '../../model/ciphers.ts';
import { libraryTask } from './task.ts';
import { carryOut } from './worker-orders.ts';

test('a worker times no kernel that differs from the reference, whatever it is told', async () => {
  // Another cipher's module stands in for wrong code.
  const info = { ...findKernel('present-80', 'table-8'), id: 'your-wrong-000000' };
  const fast = await familyModules(findCipher('led-64').family)('fast');
  admit({ info, entry: 'table-8', fast, isRight: true });
  const task = libraryTask(info, {});
  const work = carryOut({ name: 'work', input: { task, window: { from: 0, to: 1 } } });
  await expect(work).rejects.toMatchObject({ code: 'wrong-output' });
  await expect(carryOut({ name: 'prepare', input: [task] })).rejects.toThrow('nothing was timed');
});
