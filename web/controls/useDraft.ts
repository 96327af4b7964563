import { useState } from 'react';
import { messageOf } from '../../model/errors.ts';

interface Draft {
  text: string;
  problem?: string;
  type(text: string): void;
}

/**
 * The text of a field that stands for a value. It stays as typed, right or wrong, until the value
 * changes from outside; `onChange` hears only of text that parses.
 */
export function useDraft<T>(
  value: T,
  format: (value: T) => string,
  parse: (text: string) => T,
  onChange: (value: T) => void,
): Draft {
  const shown = format(value);
  const [draft, setDraft] = useState<{ text: string; means?: string }>();
  const [lastShown, setLastShown] = useState(shown);
  if (shown !== lastShown) {
    setLastShown(shown);
    if (shown !== draft?.means) setDraft(undefined);
  }

  const read = (text: string): { parsed: T } | { problem: string } => {
    try {
      return { parsed: parse(text) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
  const text = draft?.text ?? shown;
  const reading = read(text);
  return {
    text,
    problem: 'problem' in reading ? reading.problem : undefined,
    type(typed) {
      const next = read(typed);
      setDraft({ text: typed, means: 'parsed' in next ? format(next.parsed) : undefined });
      if ('parsed' in next) onChange(next.parsed);
    },
  };
}
