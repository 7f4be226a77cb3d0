import type { Topic } from '#shared/events/routes.ts';
import type { Acting } from '../audit/record.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import type { Fields, OwnTable } from './tables.ts';

/** A catalog entry as a member may copy it now. */
export interface Source {
  id: string;
  name: string;
  fields: Fields;
  /** The paths of the files that a copy cannot hold. */
  leftBehind?: () => string[];
  /** Throws if a library cannot hold it. */
  assertCopyable?: () => void;
}

type Columns<Table extends OwnTable> = Partial<Table['$inferSelect']>;

/** What is particular to private skills, prompts or servers. `items.ts` and `copies.ts` do the rest. */
export interface Kind<Table extends OwnTable = OwnTable> {
  table: Table;
  idPrefix: string;
  topics: Topic[];
  /** The field that is a long text, if one is. */
  body?: string;
  /** Undefined for an entry that is deleted, disabled or unpublished. */
  findSource(db: Database, id: string): Source | undefined;
  fieldsOf(row: Table['$inferSelect']): Fields;
  /** The columns that make a new item, or `row`, hold these fields. */
  columnsFor(context: Context, fields: Fields, row?: Table['$inferSelect']): Columns<Table>;
  /** Whether taking these fields costs the item something that its fields do not show. */
  losesMore?(row: Table['$inferSelect'], fields: Fields): boolean;
  /** Inside the transaction that deleted an item. */
  afterDeleting?: (db: Database) => void;
}

/** How requests become columns, and a row an answer. */
export interface Forms<Table extends OwnTable, Created, Changes, Described> {
  create(context: Context, fields: Created): Columns<Table>;
  change(
    context: Context,
    actor: Acting,
    row: Table['$inferSelect'],
    changes: Changes,
  ): Columns<Table>;
  describe(db: Database, row: Table['$inferSelect']): Described;
}
