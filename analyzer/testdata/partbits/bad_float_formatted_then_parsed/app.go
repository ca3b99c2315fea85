package app

import (
	"errors"
	"strconv"

	"example.com/fixtures/ids"
)

func FromClaims(claims map[string]any) (ids.UserID, error) {
	sub, ok := claims["sub"].(float64)
	if !ok {
		return ids.UserID{}, errors.New("no subject")
	}
	return ids.ParseUserID(strconv.FormatFloat(sub, 'f', 0, 64)) // want `this UserID is read from a float, which has rounded its 63 bits to 53`
}
