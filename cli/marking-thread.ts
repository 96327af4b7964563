/** A thread that compiles and judges for `grade`. It is an entry of its own in the build. */
import { judgeCase } from '../classroom/marking/judge.ts';
import type { Case } from '../classroom/marking/order.ts';
import { LabError, messageOf } from '../model/errors.ts';
import { build } from '../tools/code/build.ts';
import type { Project } from '../tools/code/project.ts';
import { loadSources } from '../wasm-core/c-sources.ts';
import type { Toolchain } from '../wasm-core/clang/clang.ts';
import { loadCompiler } from './compiler.ts';
import { answerRequests } from './threads.ts';

export type Request = { readonly project: Project } | { readonly heard: Case };

let compiler: Promise<Toolchain> | undefined;

async function answer(request: Request): Promise<unknown> {
  if ('heard' in request) return judgeCase(request.heard);
  compiler ??= loadCompiler().catch((cause: unknown) => {
    throw new LabError('bad-compiler', `the compiler did not load: ${messageOf(cause)}`, { cause });
  });
  return build(await compiler, request.project, await loadSources());
}

answerRequests(answer);
