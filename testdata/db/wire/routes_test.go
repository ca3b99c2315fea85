package wire

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/gin-gonic/gin/binding"
	"github.com/go-playground/validator/v10"

	"github.com/partid/partid/testdata/db/shop"
)

// Each route answers with the IDs that it read, or with 400.

func standardRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /orders/{id}", func(w http.ResponseWriter, r *http.Request) {
		id, err := shop.ParseOrderID(r.PathValue("id"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		_, _ = fmt.Fprint(w, id)
	})
	return mux
}

func ginRoutes() http.Handler {
	type Request struct {
		ID shop.OrderID `uri:"id" form:"id" json:"id" binding:"required"`
	}
	type Filter struct {
		ID  *shop.OrderID  `form:"id"`
		IDs []shop.OrderID `form:"ids"`
	}
	answer := func(c *gin.Context, err error, read any) {
		if err != nil {
			c.String(http.StatusBadRequest, "%v", err)
			return
		}
		c.String(http.StatusOK, "%v", read)
	}
	// Without this, binding:"required" is not checked on a field that is a struct.
	validator.WithRequiredStructEnabled()(binding.Validator.Engine().(*validator.Validate))
	gin.SetMode(gin.TestMode)
	router := gin.New()
	router.GET("/orders/:id", func(c *gin.Context) {
		var r Request
		err := c.ShouldBindUri(&r)
		answer(c, err, r.ID)
	})
	router.Any("/orders", func(c *gin.Context) {
		var r Request
		err := c.ShouldBind(&r)
		answer(c, err, r.ID)
	})
	router.GET("/search", func(c *gin.Context) {
		var f Filter
		err := c.ShouldBindQuery(&f)
		answer(c, err, []any{f.ID, f.IDs})
	})
	return router
}

func serve(handler http.Handler, target, contentType, body string) (status int, answer string) {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	if contentType != "" {
		request = httptest.NewRequest(http.MethodPost, target, strings.NewReader(body))
		request.Header.Set("Content-Type", contentType)
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response.Code, response.Body.String()
}

func TestRoutes(t *testing.T) {
	standard, router := standardRoutes(), ginRoutes()
	for _, route := range []struct {
		name                            string
		handler                         http.Handler
		target, contentType, body, want string // $ stands for the ID
	}{
		{"net/http path", standard, "/orders/$", "", "", "$"},
		{"gin path", router, "/orders/$", "", "", "$"},
		{"gin query", router, "/orders?id=$", "", "", "$"},
		{"gin JSON string", router, "/orders", gin.MIMEJSON, `{"id": "$"}`, "$"},
		{"gin JSON number", router, "/orders", gin.MIMEJSON, `{"id": $}`, "$"},
		{"gin form", router, "/orders", gin.MIMEPOSTForm, "id=$", "$"},
		{"gin optional", router, "/search?id=$", "", "", "[$ []]"},
		{"gin list", router, "/search?ids=$&ids=7", "", "", "[<nil> [$ 7]]"},
	} {
		t.Run(route.name, func(t *testing.T) {
			send := func(text string) (int, string) {
				target := strings.ReplaceAll(route.target, "$", url.QueryEscape(text))
				return serve(route.handler, target, route.contentType, strings.ReplaceAll(route.body, "$", text))
			}
			for _, text := range texts {
				if status, answer := send(text); status != http.StatusOK || answer != strings.ReplaceAll(route.want, "$", text) {
					t.Errorf("%s: %d %s", text, status, answer)
				}
			}
			for _, text := range nonIDs {
				if status, answer := send(text); status != http.StatusBadRequest {
					t.Errorf("%s: %d %s", text, status, answer)
				}
			}
		})
	}
}

func TestGinRequiresAnID(t *testing.T) {
	for _, request := range [][3]string{
		{"/orders", "", ""},
		{"/orders?id=", "", ""},
		{"/orders", gin.MIMEJSON, `{}`},
		{"/orders", gin.MIMEJSON, `{"id": ""}`},
		{"/orders", gin.MIMEJSON, `{"id": null}`},
	} {
		if status, answer := serve(ginRoutes(), request[0], request[1], request[2]); status != http.StatusBadRequest {
			t.Errorf("%q: %d %s", request, status, answer)
		}
	}
}
