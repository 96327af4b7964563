/** Works on the site until every documented key is in storage, and notes where each shows. */
import { join } from 'node:path';
import { seededRandom } from '../../../model/random.ts';
import { dropFiles, exercise, load } from '../../browser/classroom.ts';
import { expect } from '../../browser/fixtures.ts';
import { folder, onSite, read, settled, write } from './checkout.ts';

const WORDS = 'majority-and-choice';

export const makeStorage = () =>
  onSite(async (page) => {
    const visits: object[] = [];
    const here = () => new URL(page.url()).hash;
    const lines = (text: string) => text.split('\n').filter((line) => line.length < 100);
    const open = async (link: string) => {
      await page.goto('about:blank');
      await page.goto(link);
      await settled(page);
    };
    const type = async (name: string | RegExp, text: string) => {
      await page.getByRole('textbox', { name }).first().press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
      const kept = () => page.evaluate(() => Object.values(localStorage).join());
      await expect.poll(kept, { timeout: 120_000 }).toContain(lines(text).at(-1));
      return lines(text);
    };

    await open('#/learn/words');
    await page.getByRole('radio', { name: 'Dark theme' }).check();
    const press = (name: RegExp) => exercise(page, WORDS).getByRole('button', { name }).click();
    while (await exercise(page, WORDS).getByRole('button', { name: /^Hint/ }).count()) {
      await press(/^Hint/);
    }
    const solution = await exercise(page, WORDS).locator('details pre').textContent();
    await type(/^Your answer/, solution!.trim());
    await press(/^Run/);
    await exercise(page, WORDS).getByText('Solved', { exact: true }).waitFor();
    await press(/variant/i);
    await settled(page);
    // A record of a later release, for this one to set aside.
    await page.evaluate((id) => {
      const first = Object.keys(localStorage).find((key) => key.includes(`work/course/${id}/`))!;
      localStorage.setItem(first.replace(/\d+$/, '2'), '{"format":99,"answer":"from later"}');
    }, WORDS);
    const answer = await type(/^Your answer/, '# zweite Variante, für später\nvote = a ^ b');
    await press(/^Hint/);
    visits.push({ link: '#/learn/words', shows: [...answer, 'Hint 1.', 'Hint 2 of'] });
    await open('#/learn');
    await page.getByRole('radio', { name: /One evening/ }).check();
    visits.push({ link: '#/learn', shows: ['Solved', '[One evening'] });

    await open('#/homework');
    await load(page, 'all-right.json', read('hand-ins/all-right.json'));
    await page.getByText('The hand-in is loaded').waitFor();
    const { student } = JSON.parse(read('hand-ins/all-right.json'));
    visits.push({ link: here(), shows: [student.name], handIn: 'hand-ins/all-right.json' });
    const asStudent = `Continue as ${student.name}`;
    visits.push({ link: '#/homework', shows: [asStudent, 'saved in a file'] });

    await open('#/homework');
    await load(page, 'hand-in.json', read('project/hand-in.json'));
    await page.getByText(/So far: [1-9]/).waitFor();
    visits.push({ link: here(), press: asStudent, shows: ['[S-0043]', '[Because.]'] });

    // This project is too long for its link.
    const project = read('project/project.json');
    const starter = Buffer.from(seededRandom('long').bytes(24_000)).toString('base64');
    const tasks = [{ id: 'essay', kind: 'written', text: 'Ein Aufsatz', starter, points: 1 }];
    await open('#/homework');
    await load(page, 'long.json', JSON.stringify({ ...JSON.parse(project), title: 'Lang', tasks }));
    await page.getByRole('heading', { name: 'Lang' }).waitFor();
    visits.push({ link: here(), heading: 'Lang', shows: ['1 task for 1 point'] });

    await open('#/teach?v=1&tab=grade');
    const drops = [
      ['project.json', project],
      ['ours.json', read('project/hand-in.json')],
    ];
    for (const [name, text] of drops) {
      await dropFiles(page, { [name]: text });
      await settled(page);
    }
    await page.getByRole('button', { name: 'Next to mark' }).click();
    await page.getByLabel('Your points for report').fill('2.25');
    visits.push({ link: '#/teach?v=1&tab=grade', drops, shows: ['16.25'] });

    await open('#/teach?v=1&tab=project');
    await page.getByLabel('Project', { exact: true }).selectOption('blank');
    await type('Title', 'Entwurf für ein Projekt');
    visits.push({ link: here(), shows: ['[Entwurf für ein Projekt]'] });

    await open('#/teach');
    await page.getByRole('checkbox').first().check();
    await type('Title', 'Entwurf für Woche 2');
    visits.push({ link: '#/teach', shows: ['[Entwurf für Woche 2]', '1 exercise, 10 points'] });

    await open('#/avr');
    const source = '; größer\nldi r16, 0x2a\nbreak';
    await page.getByLabel('Open AVR files').setInputFiles({
      name: 'mein Programm.S',
      mimeType: 'text/plain',
      buffer: Buffer.from(source),
    });
    await page.waitForURL(/file=/);
    visits.push({ link: here(), shows: lines(source) });
    await open('#/avr?v=1&cipher=present-80&build=table');
    const edit = await type(/^Source of/, '; my edit of the table build\nencrypt: ret\n; its end');
    visits.push({ link: here(), shows: edit, offers: 'mein Programm.S' });
    await open('#/avr');
    await page.getByLabel('Open AVR files').setInputFiles(join(folder, 'programs/table.S'));
    await page.waitForURL(/file=/);
    await page
      .getByLabel(/against|cipher/i)
      .first()
      .selectOption('present-80');
    await page.getByText('It matches').waitFor();
    visits.push({ link: here(), shows: ['It matches', '[present-80]'] });
    await open('#/avr');
    const several = {
      'permute.S': '.global permute\npermute: rjmp other\n',
      'other.S': '.global other\nother: ret\n',
    };
    await page.getByLabel('Open AVR files').setInputFiles(
      Object.entries(several).map(([name, text]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(text),
      })),
    );
    await page.waitForURL(/file=/);
    await page.getByLabel('Chip', { exact: true }).selectOption('atmega328p');
    await page.getByLabel('Cipher', { exact: true }).selectOption('ascon-p12');
    await page.getByLabel('Encrypt', { exact: true }).fill('permute(data, 12)');
    await page.getByText('It does not match').waitFor();
    visits.push({
      link: here(),
      shows: ['[permute(data, 12)]', '[atmega328p]', 'It does not match'],
      offers: 'other.S',
    });

    await open('#/code');
    const code = await type(
      /^Source of/,
      '// mein C\nvoid lab_encrypt(unsigned char *b) {}\n// its end',
    );
    await page.waitForURL(/project=/);
    visits.push({ link: here(), shows: code });
    visits.push({ link: here().replace(/&text=[^&]*/, ''), shows: code });
    visits.push({ link: here().replace(/project=[^&]*/, 'project=sent'), shows: code });

    await open('#/sbox?v=1&target=table:0,1,0,1,0,1,0,1&step=circuit');
    const long = await type('Netlist', `inputs x2..x0\n# ${'→'.repeat(3200)}\ny0 = x0 # the end`);
    await page.waitForURL(/file=/);
    visits.push({ link: here(), shows: [...long, 'Right on all 8 inputs.'] });

    await open('#/sbox?v=1&step=mask');
    const gadget = await type(
      'Gates of the gadget',
      'inputs a0 a1 r\noutputs c0 c1\nc0 = a0 ^ r\nc1 = r ^ a1 # mine',
    );
    await page.waitForURL(/gadgetFile=/);
    visits.push({ link: here().replace(/&gadgetText=[^&]*/, ''), shows: gadget });

    await open('#/crisp?v=1&view=cover');
    const circuit = await type(/netlist/i, 'mine = x0 & x1\ny0 = mine ^ x2');
    await page.waitForURL(/circuitFile=/);
    visits.push({ link: here().replace(/&circuitText=[^&]*/, ''), shows: circuit });
    await open('#/crisp?v=1&view=editor');
    const program = await type('CRISP assembly', 'mine: jmp ende\nende: halt');
    await page.waitForURL(/file=/);
    visits.push({ link: here().replace(/&text=[^&]*/, ''), shows: program });
    // A text that a link gives in plain is kept under the first keys.
    for (const [link, name, text] of [
      ['view=cover&circuit=yours&netlist=y0%3Dx0', 'Netlist', 'first = x0 | x1\ny0 = first ^ x2'],
      ['view=editor&program=yours&source=halt', 'CRISP assembly', 'first: halt'],
    ] as const) {
      await open(`#/crisp?v=1&${link}`);
      visits.push({
        link: `#/crisp?v=1&${link.replace(/&\w+=[^&]*$/, '')}`,
        shows: await type(name, text),
      });
    }

    await open('#/explore');
    await page.getByRole('button', { name: 'Debug', exact: true }).click();
    const pasted = await type(/printout$/, '0123456789abcdef\nfedcba9876543210');
    await page.getByLabel('Printout', { exact: true }).selectOption('Another printout');
    await type(/printout$/, 'Ciphertext: 1a6d783f0c184f4d');
    visits.push({ link: '#/explore', press: 'Debug', shows: pasted, offers: 'printout-2.txt' });

    const records = await page.evaluate(() => Object.entries(localStorage).sort());
    write('storage.json', Object.fromEntries(records));
    write('storage-links.json', visits);
  });
