import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { useMachine } from './consumer.ts';

const machine = useMachine();

test('installed from a git URL, the package builds itself, serves the lab and imports', async () => {
  const repository = machine.copyOfSources();
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Sources']]) {
    await machine.run(repository, [...git, ...args]);
  }
  await machine.expectInstalledIn(await machine.appWith(`git+${pathToFileURL(repository)}`));
}, 900_000);
