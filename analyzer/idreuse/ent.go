package idreuse

import (
	"github.com/partid/partid/analyzer/internal/flow"
)

// findEntKeys finds the ent schemas that declare a generated type as a numeric id, which ent takes for an automatic key.
func (c checker) findEntKeys() (findings []flow.Finding) {
	for _, fn := range c.Functions {
		for _, call := range fn.Calls {
			method, idType := call.Callee.Object, c.IDTypeOf(call.Input(1))
			if method == nil || idType == nil || method.Name() != "GoType" || method.Pkg().Path() != "entgo.io/ent/schema/field" {
				continue
			}
			for _, constructor := range []string{"Int", "Int64", "Uint", "Uint64"} {
				if args := c.Select(call.Input(0), c.Field(constructor)); args.Contains(c.Text("id")) {
					findings = append(findings, *call.Finding("ent takes a numeric id for an automatic key, so the database numbers a row that has no %s "+
						"and CreateBulk returns wrong IDs on MySQL; declare it with field.Other", idType.Name))
				}
			}
		}
	}
	return findings
}
