// Makes a generator, returns its first ID and drops it. Every call returns the same ID.
package users

import "example.com/fixtures/ids"

func NextUserID() (ids.UserID, error) {
	gen, err := ids.NewUserIDGenerator(1) // want `a generator of UserID for partition 1 is made and dropped on each call, so its IDs repeat; make it once, and keep it`
	if err != nil {
		return ids.UserID{}, err
	}
	return gen.Next()
}
