import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  /** A view has at most one `primary`; `quiet` is for what stands beside the work. */
  variant?: 'plain' | 'primary' | 'quiet';
  /** With an icon and no text, give `aria-label`; it becomes the tooltip too. */
  icon?: IconName;
}

export function Button({
  variant = 'plain',
  icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={rest['aria-label']}
      className={`${styles.button} ${className}`}
      data-variant={variant}
      data-square={children === undefined || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
