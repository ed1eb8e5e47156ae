const LINK = /\bgeo:|https?:\/\/|\b[a-z]{2,20}\.[a-z]{2,3}\//i;

/** A pin comes before the middle of the screen, which may be far from it. */
const PLACES = [
  // Google's pin. Earlier ones are of places that were looked at before.
  /!3d(-?[\d.]+)!4d(-?[\d.]+)(?!.*!3d)/,
  /[?&]mlat=(-?[\d.]+)&mlon=(-?[\d.]+)/,
  /[?&](?:q|query|coordinate|destination|daddr)=(?:loc:)?([^&#(]+)/,
  /\/(?:place|search|dir\/)\/([^/?]+)/,
  /[?&]ll=([^&#]+)/,
  /\bgeo:(-?[\d.]+),(-?[\d.]+)/i,
  /\/@(-?[\d.]+),(-?[\d.]+)/,
  /[#&]map=[\d.]+\/(-?[\d.]+)\/(-?[\d.]+)/,
  /[?&]center=([^&#]+)/,
];

function decoded(link: string): string {
  try {
    return decodeURIComponent(link.replaceAll('+', ' '));
  } catch {
    return link;
  }
}

/**
 * The parts of a link to Google Maps, Apple Maps or OpenStreetMap, or of a `geo:` address, that may be its
 * position, the likeliest first. Undefined for a text with no link.
 */
export function placesInLink(text: string): string[] | undefined {
  const start = text.search(LINK);
  if (start < 0) return undefined;
  const link = decoded(text.slice(start));
  return PLACES.flatMap((place) => place.exec(link)?.slice(1).join(';') ?? []);
}
