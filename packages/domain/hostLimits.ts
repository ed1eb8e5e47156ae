/** Those of Cloudflare Pages, which skips what exceeds them and publishes the rest. Netlify's are wider. */
export const HOST_LIMITS = {
  /** The lines of `_redirects` before the first that has a `:name` or a `*`. */
  exactRedirects: 2000,
  /** That line and all that follow it. */
  patternRedirects: 100,
  headerRules: 100,
  lineLength: 2000,
};
