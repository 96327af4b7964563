import { countDesign, type Design } from '../../experiments/designs.ts';
import { counted, type Facts } from '../lesson.ts';

export const facts: Facts = async () => {
  const design: Design = { sbox: 'PRESENT', wiring: 'PRESENT', rounds: 31 };
  const present = await countDesign(design);
  const random = await countDesign({ ...design, wiring: 'random' });
  const piccolo = await countDesign({ ...design, sbox: 'Piccolo' });
  return counted('on the simulated ATtiny85, for eight blocks and 31 rounds, with packing', {
    present: present.cycles.total,
    random: random.cycles.total,
    presentGates: present.gates,
    piccoloGates: piccolo.gates,
    saving: Math.round(100 * (1 - piccolo.cycles.total / present.cycles.total)),
  });
};
