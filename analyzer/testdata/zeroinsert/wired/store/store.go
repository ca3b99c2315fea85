package store

import "database/sql"

type MySQL struct{ DB *sql.DB }

func (m *MySQL) Put(id int, name string) error {
	_, err := m.DB.Exec("INSERT INTO tags (id, name) VALUES (?, ?)", id, name)
	return err
}

type Memory struct{ Names map[int]string }

func (m Memory) Put(id int, name string) error {
	m.Names[id] = name
	return nil
}
