const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

/** `phone` includes its country code. */
export function phoneUrl(phone: string): string {
  return `tel:+${digitsOf(phone)}`;
}

export function whatsappUrl(phone: string, message?: string): string {
  return `https://wa.me/${digitsOf(phone)}${message ? `?text=${encodeURIComponent(message)}` : ''}`;
}

export function facebookShareUrl(url: string): string {
  return `https://www.facebook.com/sharer/sharer.php?u=${encodeURIComponent(url)}`;
}

export function mailUrl(address: string, fields: { subject?: string; body?: string } = {}): string {
  // URLSearchParams writes a space as "+", which mail programs show as a plus sign.
  const query = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `mailto:${address}${query.length ? `?${query.join('&')}` : ''}`;
}
