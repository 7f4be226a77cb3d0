/**
 * What a unique index holds for a name, so that "Émile" and "émile " are one. SQLite's own `lower`
 * knows only ASCII. Stored data depends on this exact form.
 */
export function nameKeyOf(name: string): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
