package app

import "example.com/fixtures/ids"

func Register(names []string) (map[ids.UserID]string, error) {
	gen, err := ids.NewUserIDGenerator(6) // want `a generator of UserID for partition 6 is made and dropped on each call`
	if err != nil {
		return nil, err
	}
	next := gen.Next
	users := make(map[ids.UserID]string)
	for _, name := range names {
		id, err := next()
		if err != nil {
			return nil, err
		}
		users[id] = name
	}
	return users, nil
}
