# demo, test and bench need only Go. test-race needs a C compiler, and test-db
# also the servers and Spark: .ci/install provides them and .ci/env finds them.

GOLANGCI_LINT_VERSION := v2.16.0

# Every module but analyzer/testdata. Its fixtures are faulty on purpose, so only
# gofmt and go vet see them, and one has a shift that vet too would report.
MODULES := . example testdata/bench testdata/db testdata/tools

# $(call each,DIRECTORIES,COMMAND) runs COMMAND in every directory, and fails if any run did.
each = @status=0; for dir in $1; do echo "cd $$dir && $2"; (cd $$dir && $2) || status=1; done; exit $$status

.PHONY: demo test test-race test-db test-tools bench lint generate tidy

demo:
	@cd example && go generate ./ids
	@echo 'Two partitions of three rows:'
	@cd example && go run ./twopartitions
	@echo; echo 'partidvet on zerobug/faulty:'
	@cd example && ! go tool partidvet ./zerobug/faulty 2>&1
	@echo; echo 'partidvet on zerobug/fixed:'
	@cd example && go tool partidvet ./zerobug/fixed && echo 'no reports'

test:
	go test -timeout 30m ./...
	cd example && go test ./...

test-race:
	go test -race ./runtime/...
	cd example && go test -race ./...

# One package at a time, since each starts servers of its own. The servers are
# no input that go test knows of, so its cache is off.
test-db:
	cd testdata/db && go test -p 1 -count 1 -timeout 40m ./...

test-tools:
	cd testdata/tools && go test -count 1 -timeout 40m ./...

bench:
	cd testdata/bench && go run .

lint: bin/golangci-lint
	@echo gofmt; ! gofmt -l . 2>&1 | grep .
	$(call each,$(MODULES),go mod tidy -diff)
	$(call each,$(MODULES),go vet ./...)
	cd analyzer/testdata && go vet -shift=false ./...
	$(call each,$(MODULES),$(CURDIR)/bin/golangci-lint run ./...)

generate:
	$(call each,$(MODULES),go generate ./...)

tidy:
	$(call each,$(MODULES),go mod tidy)

bin/golangci-lint: Makefile
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
