export const hex = (value: number, digits = 1): string => value.toString(16).padStart(digits, '0');

/** Options for a control, each named by its value. */
export const optionsOf = <T extends string | number>(
  values: readonly T[],
): { value: T; label: string }[] => values.map((value) => ({ value, label: `${value}` }));
