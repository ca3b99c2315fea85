// Makes a generator, returns its first ID and drops it. Every call returns the same ID.
package users

import "example.com/fixtures/ids"

func NextUserID() (ids.UserID, error) {
	gen, err := ids.NewUserIDGenerator(1) // BUG
	if err != nil {
		return ids.UserID{}, err
	}
	return gen.Next() // BUG
}
