package app

import (
	"database/sql"
	"net/http"
	"time"

	"example.com/fixtures/idreuse/bad_layered_fixed_partition/service"
	"example.com/fixtures/idreuse/bad_layered_fixed_partition/transport"
	"example.com/fixtures/ids"
)

func NewServer(addr string, db *sql.DB) (*http.Server, error) {
	gen, err := ids.NewOrderIDGenerator(1) // want `feeds an HTTP handler from partition 1`
	if err != nil {
		return nil, err
	}
	return &http.Server{
		Addr:              addr,
		Handler:           transport.Routes(service.NewOrders(gen, db)),
		ReadHeaderTimeout: 5 * time.Second,
	}, nil
}
