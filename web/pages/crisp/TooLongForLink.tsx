import type { ReactNode } from 'react';
import { Notice } from '../../controls/Notice.tsx';
import { fitsLink } from './own-text.ts';

export function TooLongForLink({ text }: { text: string }): ReactNode {
  if (fitsLink(text)) return null;
  return <Notice>This text is too long for a link, so only this browser has it.</Notice>;
}
