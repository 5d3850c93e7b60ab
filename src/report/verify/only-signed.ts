import { type PDF, PdfArray, PdfDict, PdfNumber, type PdfObject, PdfRef, PdfStream, PdfString } from '@libpdf/core';

/** A value in a form that can be compared. The objects that it points to are added to `reached`. */
function comparable(object: PdfObject | null | undefined, reached: Set<PdfRef>, skip?: PdfRef): unknown {
  if (object instanceof PdfRef) {
    reached.add(object);
    return object.toString();
  }
  if (object instanceof PdfArray)
    return object.toArray().flatMap((item) => (item === skip ? [] : [comparable(item, reached, skip)]));
  if (object instanceof PdfString) return Buffer.from(object.bytes).toString('hex');
  if (!(object instanceof PdfDict)) return object;
  const entries = [...object]
    .filter(([key]) => key.value !== 'AcroForm')
    .map(([key, value]) => [key.value, comparable(value, reached, skip)] as const);
  // A page with no links gains its list of annotations with the signature.
  const compared = entries.filter(([key, value]) => key !== 'Annots' || JSON.stringify(value) !== '[]');
  return [
    compared.sort(([a], [b]) => (a < b ? -1 : 1)),
    object instanceof PdfStream && Buffer.from(object.data).toString('base64'),
  ];
}

/**
 * Whether `signed` is `original` and one invisible signature. The seal ends where the original does, and a signature
 * vouches for whatever came after, so neither would notice a note or a font that was slipped in between them.
 */
export function isOnlySigned(original: PDF, signed: PDF): boolean {
  const resolve = (reference: PdfRef) => signed.getObject(reference);
  const form = signed.getCatalog().getDict('AcroForm', resolve);
  const [field, ...others] = form?.getArray('Fields', resolve) ?? [];
  if (!(field instanceof PdfRef) || others.length > 0 || form?.has('XFA')) return false;
  const widget = resolve(field);
  const edges = widget instanceof PdfDict ? widget.getArray('Rect', resolve)?.toArray() : undefined;
  if (!edges?.every((edge) => edge instanceof PdfNumber && edge.value === 0)) return false;

  const reached = new Set<PdfRef>();
  const isSame = (before: PdfObject | null, after: PdfObject | null) =>
    JSON.stringify(comparable(before, reached)) === JSON.stringify(comparable(after, reached, field));
  if (!isSame(original.getCatalog(), signed.getCatalog())) return false;
  // The set grows while it is walked, until it holds every object that the document uses.
  for (const reference of reached) if (!isSame(original.getObject(reference), resolve(reference))) return false;
  return true;
}
