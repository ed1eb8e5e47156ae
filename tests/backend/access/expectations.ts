import type { Access } from './access.ts';
import { builds } from './builds.ts';
import { cfdiDrop } from './cfdiDrop.ts';
import { checkouts } from './checkouts.ts';
import { companies } from './companies.ts';
import { consents } from './consents.ts';
import { corrections } from './corrections.ts';
import { desk } from './desk.ts';
import { deskForests } from './deskForests.ts';
import { donations } from './donations.ts';
import { donors } from './donors.ts';
import { forestReport } from './forestReport.ts';
import { forests } from './forests.ts';
import { forms } from './forms.ts';
import { foundation } from './foundation.ts';
import { imports } from './imports.ts';
import { invoicing } from './invoicing.ts';
import { ledger } from './ledger.ts';
import { limits } from './limits.ts';
import { mail } from './mail.ts';
import { payouts } from './payouts.ts';
import { presents } from './presents.ts';
import { personalForests } from './personalForests.ts';
import { publishing } from './publishing.ts';
import { retention } from './retention.ts';
import { life } from './life.ts';
import { members } from './members.ts';
import { care } from './care.ts';
import { fees } from './fees.ts';
import { figures } from './figures.ts';
import { sheets } from './sheets.ts';
import { statement } from './statement.ts';
import { news } from './news.ts';
import { taxReceipts } from './taxReceipts.ts';

export const EXPECTATIONS: Access[] = [
  foundation,
  forms,
  forestReport,
  payouts,
  presents,
  publishing,
  retention,
  builds,
  donations,
  donors,
  desk,
  deskForests,
  corrections,
  cfdiDrop,
  checkouts,
  companies,
  consents,
  imports,
  invoicing,
  ledger,
  limits,
  mail,
  taxReceipts,
  life,
  members,
  personalForests,
  care,
  fees,
  figures,
  sheets,
  statement,
  news,
  forests,
];
