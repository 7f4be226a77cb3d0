import { eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { readBlob } from '#core/platform/files/read.ts';
import { failure } from '#shared/personal/errors.ts';
import type { NewStyle, OfferedStyle, StyleChanges } from '#shared/personal/image-styles/routes.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import type { Context } from '../context.ts';
import { catalogEntryOperations } from '../catalog-entries.ts';
import { fetchedExample, NO_EXAMPLE, uploadedExample } from './example.ts';
import { imageStyles, type StyleRow } from './tables.ts';

const styles = catalogEntryOperations({
  table: imageStyles,
  idPrefix: 'imgsty',
  kind: 'image-style',
  code: 'image_style',
  describe: (row) => ({ ...row, ...offer(row), exampleImageSource: row.exampleImageUrl }),
  offer,
});

export const imageStyleOperations = { ...styles, create, update, image };

/**
 * The image's address changes with the image, so that whoever keeps a copy knows when to fetch it
 * again.
 */
function offer({ id, name, exampleImage }: StyleRow): OfferedStyle {
  const path = exampleImage && `/api/v1/image-styles/${id}/image?v=${exampleImage.slice(0, 16)}`;
  return { id, name, exampleImageUrl: path ?? '' };
}

async function create(context: Context, actor: Acting, fields: NewStyle) {
  return styles.create(context, actor, await withExample(context, fields));
}

async function update(context: Context, actor: Acting, id: string, changes: StyleChanges) {
  const shown = styles.get(context, id).exampleImageUrl;
  return styles.update(context, actor, id, await withExample(context, changes, shown));
}

/** A request that sends back the path which an answer showed keeps the present image. */
async function withExample<Fields extends StyleChanges>(
  context: Context,
  { exampleImageUrl: address, exampleImageBlob: blob, ...fields }: Fields,
  shown = '',
) {
  const isNewAddress = address !== undefined && address !== shown;
  if (blob && address && isNewAddress) {
    throw invalidField('exampleImageUrl', 'image_twice');
  }
  if (blob) return { ...fields, ...(await uploadedExample(context, blob)) };
  if (!isNewAddress) return fields;
  return { ...fields, ...(address ? await fetchedExample(context, address) : NO_EXAMPLE) };
}

function image({ db }: Context, id: string, isAdmin: boolean) {
  const style = db.select().from(imageStyles).where(eq(imageStyles.id, id)).get();
  if (!style || !(style.enabled || isAdmin)) throw failure('image_style_not_found');
  const { name, exampleImage, exampleImageType: mediaType } = style;
  if (!exampleImage || !mediaType) throw failure('image_not_found');
  const fileName = `${name}.${mediaType.replace('image/', '')}`;
  return { fileName, mediaType, bytes: readBlob(db, exampleImage) };
}
