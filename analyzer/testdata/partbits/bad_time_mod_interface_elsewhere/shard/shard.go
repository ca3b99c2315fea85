package shard

type Keyed interface{ Key() uint64 }

func Of(k Keyed, n uint64) uint64 { return k.Key() % n }
