package claim_test

import (
	"os"
	"strings"
	"testing"

	"github.com/partid/partid/runtime/claim"
)

func TestDocsShowTheDDL(t *testing.T) {
	page, err := os.ReadFile("../../docs/claims.md")
	if err != nil {
		t.Fatal(err)
	}
	// The page gives one text, and says how MySQL's differs.
	asShown := strings.NewReplacer("name VARBINARY(255)", "name TEXT", ") ENGINE=InnoDB", ")")
	for _, d := range []claim.Dialect{claim.MySQL, claim.MariaDB, claim.PostgreSQL, claim.SQLite} {
		if ddl := asShown.Replace(strings.Join(d.DDL(), ";\n")); !strings.Contains(string(page), "```sql\n"+ddl+";\n```") {
			t.Errorf("docs/claims.md lacks\n%s", ddl)
		}
	}
}
