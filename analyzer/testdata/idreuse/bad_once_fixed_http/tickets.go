package tickets

import (
	"context"
	"net/http"
	"sync"

	"example.com/fixtures/ids"
)

type Desk struct {
	once sync.Once
	gen  *ids.OrderIDGenerator
	err  error
	open func(context.Context, ids.OrderID, string) error
}

func NewDesk(open func(context.Context, ids.OrderID, string) error) *Desk {
	return &Desk{open: open}
}

func (d *Desk) next() (ids.OrderID, error) {
	d.once.Do(func() {
		d.gen, d.err = ids.NewOrderIDGenerator(5) // want `feeds an HTTP handler from partition 5`
	})
	if d.err != nil {
		return ids.OrderID{}, d.err
	}
	return d.gen.Next()
}

func (d *Desk) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.WriteHeader(http.StatusMethodNotAllowed)
		return
	}
	id, err := d.next()
	if err == nil {
		err = d.open(r.Context(), id, r.FormValue("subject"))
	}
	if err != nil {
		http.Error(w, "could not open a ticket", http.StatusInternalServerError)
		return
	}
	http.Redirect(w, r, "/tickets/"+id.String(), http.StatusSeeOther)
}
