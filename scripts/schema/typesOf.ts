import type { Session } from '@arbolitos/local/database/database.ts';

interface Column {
  name: string;
  type: string;
  isNullable: boolean;
  hasDefault: boolean;
  isGenerated: boolean;
  /** From a constraint such as `check (kind in ('tree', 'photo'))`. */
  allowed: string | null;
}

interface Table {
  name: string;
  columns: Column[];
}

interface SqlFunction {
  name: string;
  parameters: { name: string; type: string; hasDefault: boolean }[];
  result: string;
  returnsSet: boolean;
}

const TABLES = `
  select relname as name, json_agg(json_build_object(
    'name', attname, 'type', atttypid::regtype, 'isNullable', not attnotnull, 'hasDefault', atthasdef,
    'isGenerated', attgenerated <> '' or attidentity = 'a',
    'allowed', (
      select min(substring(pg_get_constraintdef(oid) from '^CHECK \\(\\(\\w+ = ANY \\(ARRAY\\[(.+)\\]\\)\\)\\)$'))
      from pg_constraint where conrelid = attrelid and conkey = array[attnum])
  ) order by attnum) as columns
  from pg_class join pg_attribute on attrelid = pg_class.oid
  where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
  group by relname order by relname`;

const FUNCTIONS = `
  select proname as name, prorettype::regtype::text as result, proretset as "returnsSet", to_json(array(
    select json_build_object(
      'name', proargnames[place], 'type', proargtypes[place - 1]::regtype,
      'hasDefault', place > pronargs - pronargdefaults)
    from generate_series(1, pronargs) place
  )) as parameters
  from pg_proc where pronamespace = 'public'::regnamespace order by proname`;

/** As each type arrives in JSON. */
const SCALARS: Record<string, string> = {
  bigint: 'number',
  boolean: 'boolean',
  bytea: 'string',
  date: 'string',
  integer: 'number',
  interval: 'string',
  smallint: 'number',
  real: 'number',
  'double precision': 'number',
  jsonb: 'Json',
  text: 'string',
  'timestamp with time zone': 'string',
  uuid: 'string',
  void: 'undefined',
};

function typeOf(sqlType: string, tables: Table[] = []): string {
  if (sqlType.endsWith('[]')) return `${typeOf(sqlType.slice(0, -2))}[]`;
  if (tables.some(({ name }) => name === sqlType)) return `Database['public']['Tables']['${sqlType}']['Row']`;
  const type = SCALARS[sqlType];
  if (!type) throw new Error(`Add the SQL type "${sqlType}" to SCALARS in scripts/schema/typesOf.ts.`);
  return type;
}

function columnsType(columns: Column[], isOptional: (column: Column) => boolean): string {
  const lines = columns.map((column) => {
    const type = column.allowed?.replaceAll('::text', '').replaceAll(', ', ' | ') ?? typeOf(column.type);
    return `${column.name}${isOptional(column) ? '?' : ''}: ${type}${column.isNullable ? ' | null' : ''}`;
  });
  return `{\n${lines.join('\n')}\n}`;
}

function tableType({ name, columns }: Table): string {
  const writable = columns.filter(({ isGenerated }) => !isGenerated);
  return `${name}: {
    Row: ${columnsType(columns, () => false)}
    Insert: ${columnsType(writable, ({ isNullable, hasDefault }) => isNullable || hasDefault)}
    Update: Partial<Database['public']['Tables']['${name}']['Insert']>
    Relationships: []
  }`;
}

/** SQL lets any argument be null. */
function functionType({ name, parameters, result, returnsSet }: SqlFunction, tables: Table[]): string {
  const args = parameters.map((arg) => `${arg.name}${arg.hasDefault ? '?' : ''}: ${typeOf(arg.type)} | null`);
  return `${name}: {
    Args: ${args.length > 0 ? `{ ${args.join('; ')} }` : 'Record<string, never>'}
    Returns: ${typeOf(result, tables)}${returnsSet ? '[]' : ''}
  }`;
}

/** The schema `public` as the `Database` type that supabase-js takes, not yet formatted. */
export async function typesOf(postgres: Session): Promise<string> {
  const { rows: tables } = await postgres.query<Table>(TABLES);
  const { rows: functions } = await postgres.query<SqlFunction>(FUNCTIONS);
  return `
    /** Says nothing of the keys inside, so that an answer has to be parsed. */
    export type Json = string | number | boolean | object | null;

    export interface Database {
      public: {
        Tables: {\n${tables.map(tableType).join('\n')}\n}
        Views: Record<never, never>
        Functions: {\n${functions.map((entry) => functionType(entry, tables)).join('\n')}\n}
      }
    }`;
}
