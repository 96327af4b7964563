import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { serving, useLab } from '../command/lab.ts';
import { commandSurface } from './command-surface.ts';
import { GRADE_PROJECT, lostFrom, releases, rowsOf } from './releases.ts';
import { shapeOf } from './shape.ts';

/** A command line, and what the release gave for it. */
interface Run {
  line: string;
  input?: string;
  status: number;
  /** All that it printed. */
  prints?: string;
  /** The shape of its JSON, and a part of the JSON itself. */
  shape?: string[];
  holds?: object;
}

const { lab, command, path } = useLab('site');

describe.each(releases)('release $name', (release) => {
  beforeAll(() => cpSync(release.path(''), path(), { recursive: true }));

  test('every subcommand, argument and flag is still there', async () => {
    const today = await commandSurface(
      async (names) => (await lab([...names, '--help'].join(' '))).stdout,
    );
    expect(lostFrom(release.lines('flags.txt'), today)).toEqual([]);
  });

  test.for(release.list<Run>('runs.json').map((run) => [run.line, run] as const))(
    '%s',
    async ([line, { input, status, prints, shape, holds = {} }]) => {
      const today = await lab(line, input);
      expect(today.status, today.stderr).toBe(status);
      if (!shape) return expect(today.stdout).toBe(prints);
      const json = JSON.parse(today.stdout);
      expect(lostFrom(shape, shapeOf(json))).toEqual([]);
      expect(json).toMatchObject(holds);
    },
  );

  test('serve --json gives its address', async () => {
    const { url, stop } = await serving([...command, 'serve', '--port', '0', '--json']);
    expect(JSON.parse((await stop()).stdout)).toMatchObject({ url });
  });

  test('its hand-ins get the marks that it gave them', async () => {
    const [link] = release.lines('assignment.txt');
    const files = release.filesIn('hand-ins').join(' ').replaceAll(release.path('/'), '');
    const { status, stdout, stderr } = await lab(`grade --assignment ${link} ${files}`);
    expect(status, stderr).toBe(0);
    expect(rowsOf(stdout.replaceAll('hand-ins/', ''))).toMatchObject(
      rowsOf(release.text('grades.csv')),
    );
  });

  if (release.has('project'))
    test('its project’s hand-in gets the marks that it gave it', async () => {
      const { status, stdout, stderr } = await lab(GRADE_PROJECT);
      expect(status, stderr).toBe(0);
      expect(rowsOf(stdout)).toMatchObject(rowsOf(release.text('project/grades.csv')));
    });

  test('an export replaces the files that its export listed, and no other', async () => {
    const site = (file: string) => path(`site-of-${release.name}`, file);
    const list = release.text('export-list.json');
    const old: string[] = JSON.parse(list).files;
    for (const file of [...old, 'CNAME']) {
      mkdirSync(dirname(site(file)), { recursive: true });
      writeFileSync(site(file), 'old');
    }
    writeFileSync(site('.bitslice-lab.json'), list);
    const { status, stderr } = await lab(`export site-of-${release.name}`);
    expect(status, stderr).toBe(0);
    const isOld = (file: string) =>
      existsSync(site(file)) && readFileSync(site(file), 'utf8') === 'old';
    expect([...old, 'CNAME'].filter(isOld)).toEqual(['CNAME']);
  });

  test('an export replaces its one-file copy', async () => {
    writeFileSync(path('copy.html'), `<!doctype html>${release.text('one-file-ending.txt')}`);
    const { status, stderr } = await lab('export --single copy.html');
    expect(status, stderr).toBe(0);
    expect(readFileSync(path('copy.html'), 'utf8')).toContain('<script');
  });
});
