import postgres from 'postgres';

export interface Session {
  /** Any number of statements, with no parameters. */
  exec(statements: string): Promise<unknown>;
  query<Row = Record<string, unknown>>(statement: string, parameters?: unknown[]): Promise<{ rows: Row[] }>;
}

/** The database's owner, in PGlite's terms, so that the same code runs on it and on a server. */
export interface Database extends Session {
  transaction<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
}

const jsonType = (oid: number): postgres.PostgresType => ({
  to: oid,
  from: [oid],
  serialize: (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value)),
  parse: JSON.parse,
});

/** As in PGlite, a string given for JSON is JSON already. lite counts on that. */
export const JSON_TYPES = { json: jsonType(114), jsonb: jsonType(3802) };

/** As lite's PGlite reads them: days and instants stay text, and a decimal is a number if that loses nothing. */
export const EMBEDDED_TYPES: Record<string, postgres.PostgresType> = {
  date: {
    to: 1184,
    from: [1082, 1114, 1184],
    serialize: (value: unknown) => (value instanceof Date ? value.toISOString() : String(value)),
    parse: String,
  },
  numeric: {
    to: 1700,
    from: [1700],
    serialize: String,
    parse: (text: string) => (String(Number(text)) === text ? Number(text) : text),
  },
};

const sessionOf = (sql: Pick<postgres.Sql, 'unsafe'>): Session => ({
  exec: (statements) => sql.unsafe(statements).simple(),
  query: async <Row>(statement: string, parameters: unknown[] = []) => ({
    rows: [...(await sql.unsafe(statement, parameters as never[]))] as Row[],
  }),
});

export function connectToServer(
  url: string,
  types: Record<string, postgres.PostgresType> = {},
): Database & { close(): Promise<void> } {
  const sql = postgres(url, {
    onnotice: () => undefined,
    types: { bigint: { to: 20, from: [20], serialize: String, parse: Number }, ...JSON_TYPES, ...types },
  });
  return {
    ...sessionOf(sql),
    transaction: <Result>(work: (session: Session) => Promise<Result>) =>
      sql.begin((transaction) => work(sessionOf(transaction))) as Promise<Result>,
    close: () => sql.end(),
  };
}
