import { networkReport, runNetwork } from '../../../content/bench/sensor-network.ts';
import type { Report } from '../../../content/bench/study.ts';

export async function actOut(input: { cipher: string; sensors: number }): Promise<Report> {
  return networkReport(await runNetwork(input));
}
