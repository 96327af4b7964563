import { Component, type ReactNode } from 'react';
import { messageOf } from '../../model/errors.ts';
import { isLoadFailure, LOAD_FAILURE } from '../platform/load-failure.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

interface Props {
  /** The children are tried again when this changes. */
  resetKey?: unknown;
  className?: string;
  children: ReactNode;
}

/** Puts a message in the place of children that throw or fail to load. */
export class ErrorBoundary extends Component<Props, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    const fault = `The lab met a fault of its own: ${messageOf(error)}`;
    return { message: isLoadFailure(error) ? LOAD_FAILURE : fault };
  }

  override componentDidUpdate(last: Props, lastState: { message?: string }): void {
    if (lastState.message && last.resetKey !== this.props.resetKey) {
      this.setState({ message: undefined });
    }
  }

  override render(): ReactNode {
    if (!this.state.message) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <div className={this.props.className}>
        <Notice tone="error" title="This cannot be shown." action={reload}>
          {this.state.message}
        </Notice>
      </div>
    );
  }
}
