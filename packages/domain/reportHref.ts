/** `path` is a web address, a path on the site, or the name of a file in the `reports` bucket. */
export function reportHref(supabaseUrl: string, path: string, fileName: string): string {
  if (/^(https?:\/)?\//i.test(path)) return path;
  const object = path.split('/').map(encodeURIComponent).join('/');
  // A link's own `download` attribute is ignored across origins.
  return `${supabaseUrl}/storage/v1/object/public/reports/${object}?download=${encodeURIComponent(fileName)}`;
}
