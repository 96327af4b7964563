/** The catalogue as test cases. FAMILY=led narrows a run to one family. */
import { findCipher, type Cipher } from '../../model/ciphers.ts';
import { kernels } from '../catalogue.ts';
import type { KernelInfo } from '../kernel-entry.ts';

export const everyKernel: [name: string, info: KernelInfo, cipher: Cipher][] = kernels
  .map(
    (info) =>
      [`${info.cipher} ${info.id}`, info, findCipher(info.cipher)] as (typeof everyKernel)[0],
  )
  .filter(([, , { family }]) => (process.env.FAMILY ?? family) === family);

export const everyCipher = [...new Set(everyKernel.map(([, , cipher]) => cipher))];
export const everyFamily = [...new Set(everyCipher.map(({ family }) => family))];
