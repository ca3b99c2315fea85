package telemetry

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/fixtures/ids"
	"github.com/uptrace/bun"
)

type Reading struct {
	bun.BaseModel `bun:"table:readings,alias:r"`
	ID            int64   `bun:"id,pk,autoincrement"`
	Sensor        string  `bun:"sensor,notnull"`
	Value         float64 `bun:"value"`
}

type Sample struct {
	Sensor string
	Value  float64
}
type Task struct {
	db  *bun.DB
	gen *ids.RowIDGenerator
}

func NewTask(db *bun.DB, partition int64) (*Task, error) {
	gen, err := ids.NewRowIDGenerator(partition)
	if err != nil {
		return nil, err
	}
	return &Task{db: db, gen: gen}, nil
}

func (t *Task) Write(ctx context.Context, samples iter.Seq[Sample]) error {
	var all []*Reading
	for s := range samples {
		id, err := t.gen.Next()
		if err != nil {
			return err
		}
		all = append(all, &Reading{ID: id.Int64(), Sensor: s.Sensor, Value: s.Value})
	}
	return t.db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		for chunk := range slices.Chunk(all, 1000) {
			if _, err := tx.NewInsert().Model(&chunk).Exec(ctx); err != nil { // want `this RowID may be 0, and bun takes 0`
				return fmt.Errorf("insert readings: %w", err)
			}
		}
		return nil
	})
}

func (t *Task) Count(ctx context.Context, sensor string) (int, error) {
	n, err := t.db.NewSelect().Model((*Reading)(nil)).Where("sensor = ?", sensor).Count(ctx)
	return int(n), err
}
