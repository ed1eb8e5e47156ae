import type { FunctionsHealth, ServiceHealth } from '@arbolitos/server/health/health.ts';
import { DEFAULT_MAIL_PER_DAY } from '@arbolitos/server/mail/resend.ts';
import { functionNames } from '../environment.ts';
import { DEPLOY_FUNCTIONS } from './content.ts';
import { answerOf, look, type Check, type Deployment, type Finding } from './deployment.ts';

const SET_SECRETS = 'in .env.functions, and run `npm run launch -- --only secrets`.';

const WITHOUT: Record<string, string> = {
  RESEND_WEBHOOK_SECRET: 'an e-mail that bounces counts as delivered',
  MAIL_PER_DAY: `planting news goes out only as fast as a quota of ${DEFAULT_MAIL_PER_DAY} a day allows`,
};

async function reach({ apiUrl }: Deployment, name: string): Promise<Finding[]> {
  // With no key, as a provider's webhook comes.
  const response = await look(`${apiUrl}/functions/v1/${name}`, undefined, 'HEAD');
  if (response?.status === 204) return [];
  const mend =
    response && response.status >= 500
      ? `Read its log. It cannot start without SITE_URL: set that ${SET_SECRETS}`
      : DEPLOY_FUNCTIONS;
  return [{ problem: `The function ${name} ${answerOf(response)}.`, mend }];
}

function judgeService([name, { isUsed, faulty, forTests }]: [string, ServiceHealth]): Finding[] {
  // An organisation may do without one of the payment providers.
  if (!isUsed && name !== 'Mail') return [];
  const missing = { problem: `${name} lacks a valid ${faulty.join(', ')}.`, mend: `Set it ${SET_SECRETS}` };
  const notLive = {
    problem: `${name} uses a test account or a stand-in: ${forTests.join(', ')}.`,
    mend: `Set the live values ${SET_SECRETS}`,
    onlyForLaunch: true,
  };
  return [...(faulty.length > 0 ? [missing] : []), ...(forTests.length > 0 ? [notLive] : [])];
}

async function secrets({ apiUrl, secretKey, siteUrl }: Deployment): Promise<Finding[]> {
  const response = await look(`${apiUrl}/functions/v1/health`, secretKey);
  if (!response?.ok) {
    const problem = `The functions' secrets were not checked: with the secret key, health ${answerOf(response)}.`;
    return [{ problem, mend: 'Deploy it, and check that SUPABASE_SECRET_KEY is the key named "default".' }];
  }
  const { services, siteUrl: linksTo, mailLacks = [] } = (await response.json()) as FunctionsHealth;
  const findings = Object.entries(services).flatMap(judgeService);
  for (const name of mailLacks) {
    const problem = `Mail lacks a valid ${name}, so ${WITHOUT[name]}.`;
    findings.push({ problem, mend: `Set it ${SET_SECRETS}`, onlyForLaunch: true });
  }
  if (!services.Stripe.isUsed && !services.PayPal.isUsed) {
    const mend = `Set the variables of Stripe or PayPal ${SET_SECRETS}`;
    findings.push({ problem: 'Only gift codes can pay.', mend, onlyForLaunch: true });
  }
  if (linksTo !== siteUrl) {
    const problem = `E-mails and payments lead to ${linksTo}, and the site is at ${siteUrl}.`;
    findings.push({ problem, mend: `Set SITE_URL ${SET_SECRETS}` });
  }
  return findings;
}

export const checkFunctions: Check = async (deployment) => {
  const names = functionNames();
  return (await Promise.all([...names.map((name) => reach(deployment, name)), secrets(deployment)])).flat();
};
