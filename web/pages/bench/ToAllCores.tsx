import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { writeQuery } from '../../state/link-fields.ts';
import { FIELDS } from './bench-link.ts';

/** The way from one core of the cloud's server to the whole of it. */
export function ToAllCores({ cipher }: { cipher: string }): ReactNode {
  const query = writeQuery(FIELDS, { view: 'cores', cipher, decrypt: true });
  return (
    <p>
      These are the figures of one core, and a server has many.{' '}
      <Link href={`/bench?${query}`}>All cores</Link> measures how throughput grows with them.
    </p>
  );
}
