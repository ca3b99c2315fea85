// Package wired is the only one that knows which service the handlers have.
package wired

import (
	"context"
	"net/http"

	"github.com/partid/partid/runtime"

	"example.com/fixtures/idreuse/wired/service"
	"example.com/fixtures/idreuse/wired/transport"
	"example.com/fixtures/ids"
)

func Constant(mux *http.ServeMux) {
	gen, _ := ids.NewOrderIDGenerator(1) // want `feeds an HTTP handler from partition 1`
	h := &transport.Handler{Placer: &service.Orders{Gen: gen}}
	mux.HandleFunc("/", h.Create)
}

func Claimed(ctx context.Context, c runtime.Claimer, mux *http.ServeMux) {
	gen, _ := ids.ClaimOrderIDGenerator(ctx, c)
	h := &transport.Handler{Placer: &service.Orders{Gen: gen}}
	mux.HandleFunc("/", h.Create)
}

func MadeForEachRequest(mux *http.ServeMux) {
	h := &transport.Handler{Placer: service.Receipts{}}
	mux.HandleFunc("/", h.Create) // want `is made for each request`
}

func MadeOnDemand(mux *http.ServeMux) {
	mux.Handle("/", transport.Lazily(new(service.Events)))
}
