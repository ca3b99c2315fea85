package feedsync

import (
	"context"
	"fmt"
	"iter"

	"example.com/fixtures/ids"
)

type Feed interface {
	Pages(ctx context.Context) iter.Seq2[[]string, error]
}

type Table interface {
	Last(ctx context.Context, partition int64) (ids.OrderID, error)
	Insert(ctx context.Context, keys []ids.OrderID, docs []string) error
}

type Sync struct {
	Feed  Feed
	Table Table
}

func (s Sync) Run(ctx context.Context, partition int64) error {
	last, err := s.Table.Last(ctx, partition)
	if err != nil {
		return fmt.Errorf("read checkpoint: %w", err)
	}
	for page, err := range s.Feed.Pages(ctx) {
		if err != nil {
			return err
		}
		gen, err := ids.ResumeOrderIDGenerator(partition, last) // want `is made on each turn of the loop`
		if err != nil {
			return err
		}
		keys := make([]ids.OrderID, len(page))
		if err := gen.Fill(keys); err != nil {
			return err
		}
		if err := s.Table.Insert(ctx, keys, page); err != nil {
			return err
		}
	}
	return nil
}

func (s Sync) RunKeepingUp(ctx context.Context, partition int64, last ids.OrderID) {
	for range s.Feed.Pages(ctx) {
		gen, _ := ids.ResumeOrderIDGenerator(partition, last)
		last, _ = gen.Next()
	}
}

func (s Sync) RunOnNewPartitions(ctx context.Context, partition int64, after func(int64) int64) {
	for range s.Feed.Pages(ctx) {
		gen, _ := ids.NewOrderIDGenerator(partition)
		gen.Next()
		partition = after(partition)
	}
}
