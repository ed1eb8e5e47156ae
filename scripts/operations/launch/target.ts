import type { Deployment } from '../doctor/deployment.ts';
import type { Secrets } from './secretsFile.ts';

/** What is launched to. A part that no chosen step needs may be empty. */
export interface Target extends Deployment {
  /** The 20 letters by which Supabase knows it. */
  project: string;
  databaseUrl: string;
  secrets: Secrets;
  hideSecrets(text: string): string;
}
