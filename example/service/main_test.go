package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
)

func TestReplicasNeverRepeatAnID(t *testing.T) {
	path := filepath.Join(t.TempDir(), "orders.db")
	start := func() http.Handler {
		db, err := openDatabase(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = db.Close() })
		handler, err := newService(t.Context(), db)
		if err != nil {
			t.Fatal(err)
		}
		return handler
	}
	one, other := start(), start()

	for _, step := range []struct {
		replica            http.Handler
		method, path, body string
		status             int
		want               string
	}{
		{one, "POST", "/orders", `{"item": "tea"}`, 200, `{"id":"8589934593","item":"tea"}`},
		{other, "POST", "/orders", `{"item": "milk"}`, 200, `{"id":"17179869185","item":"milk"}`},
		{one, "POST", "/orders", `{"id": "7", "item": "sugar"}`, 200, `{"id":"8589934594","item":"sugar"}`},
		{start(), "POST", "/orders", `{"item": "tea"}`, 200, `{"id":"25769803777","item":"tea"}`},
		{other, "GET", "/orders/8589934593", "", 200, `{"id":"8589934593","item":"tea"}`},
		{other, "GET", "/orders/7", "", 404, "no such order"},
		{other, "GET", "/orders/0", "", 400, "OrderID"},
		{other, "POST", "/orders", "tea", 400, "invalid character"},
	} {
		response := httptest.NewRecorder()
		step.replica.ServeHTTP(response, httptest.NewRequest(step.method, step.path, strings.NewReader(step.body)))
		if response.Code != step.status || !strings.Contains(response.Body.String(), step.want) {
			t.Errorf("%s %s %s: %d %s; want %d %s", step.method, step.path, step.body, response.Code, response.Body, step.status, step.want)
		}
	}
}
