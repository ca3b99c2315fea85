// The Before callback makes the key one-based ahead of the insert.
package app

import (
	"xorm.io/xorm"
)

type Level struct {
	Id   int64 `xorm:"pk autoincr"`
	Name string
}

func oneBased(bean any) { bean.(*Level).Id++ }

func Seed(e *xorm.Engine, names []string) error {
	for i, name := range names {
		_, err := e.Before(oneBased).Insert(&Level{Id: int64(i), Name: name})
		if err != nil {
			return err
		}
	}
	return nil
}
