// A scope leaves the key out of the insert.
package app

import (
	"gorm.io/gorm"
)

type Card struct {
	ID   int
	Text string
}

func withoutKey(db *gorm.DB) *gorm.DB { return db.Omit("ID") }

func Save(db *gorm.DB, texts []string) error {
	cards := make([]Card, len(texts))
	for i, t := range texts {
		cards[i] = Card{ID: i, Text: t}
	}
	return db.Scopes(withoutKey).CreateInBatches(cards, 100).Error
}
