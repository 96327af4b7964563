/** The gates of PRESENT's S-box in three orders, which keep different numbers of values alive. */
import { cheapestOrder, orderForRegisters } from '../../circuits/order.ts';
import { presentNetlist } from './present.ts';

const { circuit } = presentNetlist;

export const sboxOrders = {
  careless: cheapestOrder(circuit, (_gate, _dies, live) => 2 ** -live),
  published: circuit,
  searched: orderForRegisters(circuit),
};
