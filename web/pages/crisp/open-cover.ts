/** For other pages: show a circuit with its LUT cover. It loads nothing of the simulator. */
import { navigate } from '../../state/address.ts';
import { textField, writeQuery } from '../../state/link-fields.ts';
import { keepText } from './own-text.ts';

export const OWN = 'yours';

const FIELDS = { view: textField(), circuit: textField(), netlist: textField() };

/** Goes to `#/crisp`. A netlist that is too long for a link travels through storage. */
export function openCover(netlist: string): void {
  const state = { view: 'cover', circuit: OWN, netlist: keepText('netlist', netlist) };
  navigate(`/crisp?${writeQuery(FIELDS, state)}`);
}
