import type { Handler } from '@arbolitos/server/core/dependencies.ts';
import { deskFiles } from '@arbolitos/server/desk/deskFiles.ts';
import { memberLinks } from '@arbolitos/server/desk/memberLinks.ts';
import { certificate } from '@arbolitos/server/donations/certificate.ts';
import { donations } from '@arbolitos/server/donations/donations.ts';
import { reconcileDonations } from '@arbolitos/server/donations/reconcile.ts';
import { paypalWebhook, stripeWebhook } from '@arbolitos/server/donations/webhook.ts';
import { forests } from '@arbolitos/server/forests/forests.ts';
import { forestReport } from '@arbolitos/server/forests/forestReport.ts';
import { health } from '@arbolitos/server/health/health.ts';
import { resendWebhook } from '@arbolitos/server/mail/resendWebhook.ts';
import { sendMail } from '@arbolitos/server/mail/sendMail.ts';
import { register } from '@arbolitos/server/registrations/register.ts';

/** Served under `/functions/v1`. Each has a folder in supabase/functions and a section in config.toml. */
export const FUNCTIONS: Record<string, Handler> = {
  'send-mail': sendMail,
  'resend-webhook': resendWebhook,
  'send-registration-email': register,
  donations,
  certificate,
  'forest-report': forestReport,
  'stripe-webhook': stripeWebhook,
  'paypal-webhook': paypalWebhook,
  'reconcile-donations': reconcileDonations,
  health,
  forests,
  'desk-files': deskFiles,
  'member-links': memberLinks,
};
