import { SECRETS_FILE } from './secretsFile.ts';

/** As docs/deploy.md gives them. Without `--remote`, `db push` would look for a local database. */
export const SUPABASE_COMMANDS = {
  migrations: 'db push --remote=<database> --yes',
  secrets: `secrets set --remote=<project> --env-file ${SECRETS_FILE} --yes`,
  functions: 'functions deploy --remote=<project> --use-api --yes',
};
