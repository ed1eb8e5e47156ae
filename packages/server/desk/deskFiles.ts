import {
  ARTICLE_PICTURES_BUCKET,
  REPORTS_BUCKET,
  TAX_RECEIPTS_BUCKET,
  UPLOAD_MAX_BYTES,
  type FileAction,
} from '@arbolitos/domain/desk/uploads.ts';
import { digestOf } from '@arbolitos/domain/digest.ts';
import { TREE_PHOTOS_BUCKET } from '@arbolitos/domain/donations/treeRow.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { FOREST_PICTURES_BUCKET } from '@arbolitos/domain/forests/records.ts';
import { COUNT_PHOTOS_MAX } from '@arbolitos/domain/life/limits.ts';
import { FUNCTION_BODY_MAX_BYTES } from '@arbolitos/domain/limits.ts';
import { readCfdi } from '@arbolitos/domain/tax/readCfdi.ts';
import { z } from 'zod';
import type { Handler } from '../core/dependencies.ts';
import { HttpError, json, validate } from '../core/http.ts';
import { parseJsonOrNothing } from '../core/parseJson.ts';
import { checkFile } from './checkFile.ts';
import { deleteDiscardedFiles } from './deleteDiscardedFiles.ts';
import { StaffCaller, type CheckedFile } from './StaffCaller.ts';

type Form = Record<string, unknown>;

const BODY_MAX_BYTES = UPLOAD_MAX_BYTES.pdf + UPLOAD_MAX_BYTES.xml + FUNCTION_BODY_MAX_BYTES;

const FIELD_ACTIONS: FileAction[] = ['field', 'tidy'];

const text = z.string().transform(cleanLine);
const reportFields = z.object({
  key: z.guid(),
  title: text,
  titleEn: text,
  publishedOn: z.iso.date(),
  fileName: text.transform((name) => `${name.replace(/\.pdf$/i, '').replace(/[\\/:*?"<>|]/g, '-')}.pdf`),
});

const taxReceiptFields = z.object({
  paymentId: z.guid(),
  seen: text.optional(),
  /** The version of each payment that a preview showed the CFDI to cover. */
  covers: z.string().transform(parseJsonOrNothing).pipe(z.record(z.guid(), z.string())).optional(),
});

/** SQL judges the rest of it. */
const keyedJson = z
  .string()
  .transform(parseJsonOrNothing)
  .pipe(z.object({ key: z.guid() }).catchall(z.json()));

async function digestOfFiles(files: CheckedFile[]): Promise<string> {
  return (await Promise.all(files.map(({ bytes }) => digestOf(bytes.slice())))).join('');
}

const ACTIONS: Record<FileAction, (form: Form, caller: StaffCaller) => Promise<unknown>> = {
  async field(form, caller) {
    const { entry } = validate(form, z.object({ entry: keyedJson }));
    const photos: CheckedFile[] = [];
    for (let index = 0; index < COUNT_PHOTOS_MAX && `photo${index}` in form; index++) {
      const photo = await checkFile(form[`photo${index}`], 'jpeg', TREE_PHOTOS_BUCKET);
      // SQL takes only files that are named after their record.
      photos.push({ ...photo, path: `${entry.key.toLowerCase()}-${photo.path}` });
    }
    return caller.storeAndCall(photos, 'desk_field_send', { entry, photos: photos.map(({ path }) => path) });
  },
  async forest(form, caller) {
    const { draft } = validate(form, z.object({ draft: keyedJson }));
    const picture = 'jpeg' in form ? await checkFile(form.jpeg, 'jpeg', FOREST_PICTURES_BUCKET) : undefined;
    const logo = 'png' in form ? await checkFile(form.png, 'png', FOREST_PICTURES_BUCKET) : undefined;
    const files = [picture, logo].flatMap((file) => file ?? []);
    return caller.storeAndCall(files, 'desk_save_forest', {
      // Each attempt stores its files under new names, so it is their digest that tells a repeat.
      draft: { ...draft, files: await digestOfFiles(files) },
      picture: picture?.path,
      logo: logo?.path,
    });
  },
  async photo(form, caller) {
    const { treeId } = validate(form, z.object({ treeId: text }));
    const photo = await checkFile(form.jpeg, 'jpeg', TREE_PHOTOS_BUCKET);
    return caller.storeAndCall([photo], 'desk_set_photo', { tree_id: treeId, path: photo.path });
  },
  async picture(form, caller) {
    const picture = await checkFile(form.jpeg, 'jpeg', ARTICLE_PICTURES_BUCKET);
    return caller.storeAndCall([picture], 'desk_add_picture', { path: picture.path });
  },
  async report(form, caller) {
    const report = validate(form, reportFields);
    const pdf = await checkFile(form.pdf, 'pdf', REPORTS_BUCKET);
    return caller.storeAndCall([pdf], 'desk_add_report', { report, path: pdf.path });
  },
  async 'tax-receipt'(form, caller) {
    const { paymentId, seen, covers } = validate(form, taxReceiptFields);
    const pdf = await checkFile(form.pdf, 'pdf', TAX_RECEIPTS_BUCKET);
    const xml = await checkFile(form.xml, 'xml', TAX_RECEIPTS_BUCKET);
    const cfdi = readCfdi(xml.bytes);
    if (!cfdi) throw new HttpError(415, 'wrong_file_kind');
    if (!cfdi.isIncome) throw new HttpError(422, 'cfdi_not_income');
    // SQL compares it with the request under a lock, since the donor or a refund may be changing that.
    return caller.storeAndCall([pdf, xml], 'desk_attach_tax_receipt', {
      of_payment: paymentId,
      pdf: pdf.path,
      xml_file: xml.path,
      digest: await digestOfFiles([pdf, xml]),
      cfdi: { ...cfdi, seen: covers },
      seen,
    });
  },
  tidy: async () => ({}),
};

async function readForm(request: Request): Promise<Form> {
  if (Number(request.headers.get('Content-Length')) > BODY_MAX_BYTES) {
    throw new HttpError(413, 'too_large', { maxBytes: BODY_MAX_BYTES });
  }
  // Without a form, each action says which fields it misses.
  return Object.fromEntries(await request.formData().catch(() => []));
}

/** `desk-files`: the only way in which a file enters or leaves a bucket. */
export const deskFiles: Handler = async (request, dependencies) => {
  const { pathname } = new URL(request.url);
  const [name, action] =
    Object.entries(ACTIONS).find(([name]) => pathname.endsWith(`/desk-files/${name}`)) ?? [];
  if (!action) throw new HttpError(404, 'not_found');
  if (request.method !== 'POST') throw new HttpError(405, 'method_not_allowed');

  const caller = new StaffCaller(request, dependencies);
  const { role } = z.object({ role: z.string() }).parse(await caller.call('desk_member', {}));
  // SQL would refuse it too, but only once the file had been stored.
  if (role === 'field' && !FIELD_ACTIONS.some((open) => open === name)) throw new HttpError(403, 'forbidden');
  const answer = await action(await readForm(request), caller);
  await deleteDiscardedFiles(dependencies);
  return json(answer);
};
