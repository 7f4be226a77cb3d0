/** Pushes one skill and approves it, as new or over its namesake. Resolves to the approval's result. */
export async function pushAndApprove(admin, key, files, { publish = true, ...pushOptions } = {}) {
  const [{ id }] = (await key.push(files, pushOptions)).body.items;
  const { existing } = (await admin.get(`/admin/v1/skill-submissions/${id}`)).body;
  const approval = existing
    ? { action: 'overwrite', target: existing.id, expectedVersion: existing.version }
    : { action: 'create' };
  const { body } = await admin.post(`/admin/v1/skill-submissions/${id}/approve`, {
    ...approval,
    publish,
  });
  return body.result;
}
