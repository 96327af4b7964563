/** One of the workers of `bench --view cores`. It is an entry of its own in the build. */
import { carryOut } from '../tools/bench/worker-orders.ts';
import { answerRequests } from './threads.ts';

answerRequests(carryOut);
