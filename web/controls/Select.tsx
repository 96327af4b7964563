import type { ReactNode } from 'react';
import { Field, type Labelled } from './Field.tsx';

interface SelectProps<T> extends Labelled {
  options: readonly { value: T; label: string; disabled?: boolean }[];
  value: T;
  onChange: (value: T) => void;
  hint?: ReactNode;
  disabled?: boolean;
}

export function Select<T extends string | number>({
  options,
  value,
  onChange,
  disabled,
  ...field
}: SelectProps<T>): ReactNode {
  return (
    <Field {...field}>
      {(input) => (
        <select
          {...input}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
