/** Loads and compiles the Wasm modules, each once and on demand. */
import chunks from 'virtual:wasm-modules';
import { LabError, messageOf } from '../model/errors.ts';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

export async function moduleBytes(
  family: string,
  build: 'fast' | 'traced',
): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob((await chunks[`${family}-${build}`]()).default);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function loadModule(family: string, build: 'fast' | 'traced'): Promise<WebAssembly.Module> {
  const name = `${family}.${build}`;
  let module = compiled.get(name);
  if (!module) {
    module = moduleBytes(family, build)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((cause: unknown) => {
        compiled.delete(name); // a download that failed may work the next time
        const message = `the Wasm module ${name} could not be loaded (it needs Wasm SIMD): ${messageOf(cause)}`;
        throw new LabError('module-failed', message, { cause });
      });
    compiled.set(name, module);
  }
  return module;
}
