/**
 * Links with state, to every tool and view. What a link must show is found by leaving out each
 * of its fields in turn, and noting what goes from the page.
 */
import type { Page } from '@playwright/test';
import { onPage } from '../on-page.ts';
import { onSite, settled, write } from './checkout.ts';

const INPUT = 'key=0f1e2d3c4b5a6978&data=00112233445566778899aabbccddeeff';
const typed = encodeURIComponent;
const WITH_STATE = [
  `explore?v=1&cipher=led-64&kernel=bitslice-128&${INPUT}&at=state.3.sbox&block=1&follow=state.30&hue=cell`,
  'explore?v=1&at=state.2.sbox&op=5.xor&zoom=1',
  'explore?v=1&versus=table-8&at=state.4.sbox&flip=state.0.30',
  'explore?v=1&decrypt=1',
  'explore?v=1&present=1',
  'code?v=1&cipher=led-64&start=kernel:table-8',
  `compare?v=1&cipher=led-64&${INPUT}&block=1`,
  'compare?v=1&kernel=bitslice-16&build=table&at=3.permutation',
  `avr?v=1&build=table&key=0f1e2d3c4b5a69788796&data=8899aabbccddeeff&at=2.sbox&plus=3&limit=500000&mhz=1`,
  'compare?v=1&cipher=gift-64&own=gift-64,atmega328p,2,1234,99,9000,700,0,0,mine.S',
  'avr?v=1&cipher=led-64',
  'avr?v=1&example=sbox-look-up',
  'sbox?v=1&target=table:1,a,4,c,6,f,3,9,2,d,b,7,5,0,8,e&input=9&bit=1&slices=1&circuit=anf',
  `sbox?v=1&target=table:0,0,0,1,0,0,0,1&circuit=typed&netlist=${typed('inputs x2..x0\nmine = x0 & x1\ny0 = mine')}`,
  'sbox?v=1&target=matrix4:3,7,f,e&step=circuit',
  `sbox?v=1&step=cipher&rounds=3&seed=77&permutation=${Array.from({ length: 64 }, (_, i) => (5 * i) % 64)}`,
  'sbox?v=1&step=mask&shares=3&gadget=no-refresh',
  'power?v=1&cipher=present-80&build=bitslice-8&model=transition&noise=2&sample=849',
  'power?v=1&view=attack&traces=100&seed=7',
  'crisp?v=1&lut0=26011&lut1=4660',
  'crisp?v=1&view=grp&order=3,2,1,0,7,6,5,4',
  'crisp?v=1&view=cover&circuit=des-s1&goal=instructions',
  `crisp?v=1&view=cover&circuit=yours&netlist=${typed('linked = x0 | x1\ny0 = linked ^ x2')}`,
  'crisp?v=1&view=editor&program=serpent.luts&step=7',
  `crisp?v=1&view=editor&program=yours&source=${typed('linked: jmp on\non: halt')}`,
  'crisp?v=1&view=results',
  'bench?v=1&cipher=led-64&kernels=table-8,bitslice-128&decrypt=1&mode=cbc',
  'bench?v=1&view=model&parameters=x5650&serial=1',
  'bench?v=1&view=cache&caches=sandy-bridge',
  'bench?v=1&view=cloud&sensors=1000',
  'bench?v=1&view=cores&workers=1,3',
  ...'latency length phases summary cases memory published class'
    .split(' ')
    .map((view) => `bench?v=1&view=${view}`),
  'teach?v=1&title=Week+2&exercises=transpose:1:2.5',
  'teach?v=1&tab=embed&show=packing',
  'teach?v=1&tab=grade',
  'teach?v=1&tab=offline',
  'learn/glossary?term=lane',
  'embed/explore?v=1&cipher=led-64',
  'embed/crisp?v=1&view=grp',
  'embed/figure/operation-bars?v=1&cipher=led-64&kernels=table-8,bitslice-16',
  'embed/figure/packing?v=1&cipher=led-64&kernel=bitslice-16',
  'embed/figure/permutation-layouts?v=1&kernel=bitslice-32',
  'embed/figure/avr-builds?v=1&ids=table,bitslice-8',
  'embed/figure/cache-spy?v=1&full=1',
];

async function open(page: Page, link: string): Promise<string[]> {
  await page.goto('about:blank');
  await page.goto(link);
  await page.locator('h1').waitFor({ state: 'attached' });
  const isTimed = link.startsWith('#/bench');
  if (!isTimed) await settled(page);
  // Of a page that measures, only the settings are the same every time.
  const isSteady = (line: string) => !isTimed || /^\[|^\d+ kernels?…$/.test(line);
  const look = async () => (await onPage(page)).filter(isSteady);
  for (let before = '', now = await look(); ; before = String(now), now = await look()) {
    if (String(now) === before) return now;
    await page.waitForTimeout(150);
  }
}

const SETTING = /^\[(?!0?\]).*\]$/;
const WORDS = /^(?!\[)(?=.*[a-z]).{8,}/;
const VARYING = /127\.0\.0\.1|measured|GHz|MB\/s/;

const onlyIn = (lines: string[], others: string[]) =>
  lines.filter((line) => !others.join('\n').includes(line) && !VARYING.test(line));

async function withState(page: Page, link: string) {
  const [path, query] = link.split('?');
  const fields = query.split('&');
  const shown = await open(page, link);
  const damage = shown.find((line) => line.includes('link is damaged'));
  if (damage) console.warn(`${link}: ${damage}`);
  const shows = new Set<string>();
  const hides: string[] = [];
  for (const field of fields.filter((field) => field !== 'v=1')) {
    const rest = fields.filter((other) => other !== field).join('&');
    const without = await open(page, `${path}?${rest}`);
    const [lost, gained] = [onlyIn(shown, without), onlyIn(without, shown)];
    const telling = [
      lost.find((line) => SETTING.test(line)),
      lost.find((line) => WORDS.test(line)),
    ];
    for (const line of telling) if (line) shows.add(line);
    if (lost.length === 0) hides.push(...gained.slice(0, 1));
    if (lost.length + gained.length === 0) console.warn(`${field} changes no text on ${link}`);
  }
  if (shows.size + hides.length === 0) console.warn(`${link} holds only that it opens`);
  return { link, shows: [...shows], hides };
}

export const makeLinks = () =>
  onSite(async (page) => {
    const visits: object[] = [];
    for (const link of WITH_STATE) visits.push(await withState(page, `#/${link}`));
    write('links.json', visits);
  });
