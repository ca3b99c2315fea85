version: "2"
sql:
  - engine: mysql
    schema: schema.sql
    queries: query.sql
    gen:
      go:
        package: sqlcmysql
        out: sqlcmysql
        overrides: &overrides
          - column: orders.id
            go_type:
              import: github.com/partid/partid/testdata/db/shop
              type: OrderID
          - column: orders.customer_id
            go_type:
              import: github.com/partid/partid/testdata/db/shop
              type: CustomerID
              pointer: true
  - engine: sqlite
    schema: schema.sql
    queries: query.sql
    gen:
      go: {package: sqlcsqlite, out: sqlcsqlite, overrides: *overrides}
  - engine: postgresql
    schema: schema.sql
    queries: query_postgresql.sql
    gen:
      go: {package: sqlcpostgresql, out: sqlcpostgresql, sql_package: pgx/v5, overrides: *overrides}
