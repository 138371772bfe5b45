const GROUPED = /^[-+]?[1-9]\d{0,2}([.,\s])\d{3}(\1\d{3})*$/;
const WHOLE = /^[-+]?\d+$/;
const DECIMAL = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/;

/**
 * The number that a player typed, or NaN. A comma or a point marks either decimals or thousands: 1.250 has decimals
 * unless the number must be whole, but nobody writes 1.000 for 1.
 */
export function numberIn(typed: string, whole = false): number {
  const text = typed.trim().replace('−', '-');
  if (GROUPED.test(text) && (whole || text.endsWith('000') || !DECIMAL.test(text)))
    return Number(text.replace(/[.,\s]/g, ''));
  return (whole ? WHOLE : DECIMAL).test(text) ? Number(text.replace(',', '.')) : NaN;
}
