import type { z } from 'zod';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import type { Context } from '../context.ts';
import type { Fields, OwnTable } from './tables.ts';

/** A catalog entry as a member may copy it now. */
export interface Source {
  id: string;
  name: string;
  fields: Fields;
  /** The further columns that a copy remembers, such as the source's version. */
  columns?: object;
  /** The paths of the files that a copy cannot hold. */
  leftBehind?: () => string[];
  /** Throws if the entry cannot be copied into own items. */
  assertCopyable?: () => void;
}

/** A copy's source, and the fields that the two last had in common. */
export interface Origin {
  source: Source;
  base: Fields;
}

type Columns<Table extends OwnTable> = Partial<Table['$inferSelect']>;

/** What is particular to private skills, prompts or servers. `items.ts` and `copies.ts` do the rest. */
export interface Kind<Table extends OwnTable = OwnTable> {
  table: Table;
  idPrefix: string;
  /**
   * A kind that is merged by line names the field that is its long text, and the schema that a
   * merge must fit.
   */
  text?: { body: string; schema: z.ZodType };
  /** Finds a catalog entry, unless it is deleted, disabled or unpublished. */
  findSource(db: Database, id: string): Source | undefined;
  /** A kind has this if its origin is not always the one in its `sourceId` and `sourceFields`. */
  findOrigin?(db: Database, row: Table['$inferSelect']): Origin | undefined;
  fieldsOf(row: Table['$inferSelect']): Fields;
  /** The columns that make a new item, or `row`, hold these fields. */
  columnsFor(context: Context, fields: Fields, row?: Table['$inferSelect']): Columns<Table>;
  /** Whether taking these fields costs the item something that its fields do not show. */
  losesMore?(row: Table['$inferSelect'], fields: Fields): boolean;
  /** Runs inside the transaction that deleted an item. */
  afterDeleting?: (tx: Transaction) => void;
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
