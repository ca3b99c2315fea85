version: "2"
sql:
  - engine: mysql
    schema: schema.sql
    queries: query.sql
    gen:
      go: {package: sqlc, out: .}
