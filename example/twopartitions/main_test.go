package main

func Example() {
	main()
	// Output:
	// partition row RowID (-start 0) OrderID (default)
	//         0   0                0                 1
	//         0   1                1                 2
	//         0   2                2                 3
	//         1   0       8589934592        8589934593
	//         1   1       8589934593        8589934594
	//         1   2       8589934594        8589934595
}
