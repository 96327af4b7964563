import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import styles from './parts.module.css';

interface StepperProps {
  /** What is counted: "Step". */
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
  /** The value in words; by default, the number. */
  text?: string;
  /** It counts up towards the left, as bits do. */
  fromRight?: boolean;
}

/** A slider with a button at each end. */
export function Stepper(props: StepperProps): ReactNode {
  const { label, value, min = 0, max, onChange, text, fromRight } = props;
  const button = (icon: 'previous' | 'next', by: number): ReactNode => (
    <Button
      icon={icon}
      aria-label={`${label}: ${by > 0 ? 'forward' : 'back'}`}
      onClick={() => onChange(Math.min(max, Math.max(min, value + by)))}
    />
  );
  return (
    <div className={styles.stepper}>
      <span className={styles.stepperLabel} aria-hidden>
        {label} <b>{text ?? value}</b>
      </span>
      {button('previous', fromRight ? 1 : -1)}
      <input
        type="range"
        dir={fromRight ? 'rtl' : undefined}
        aria-label={label}
        aria-valuetext={text}
        {...{ min, max, value }}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      {button('next', fromRight ? -1 : 1)}
    </div>
  );
}
