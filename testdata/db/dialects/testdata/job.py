"""Gives an ID to each of 3,000 rows, in as many partitions as it is told."""

import sys
from pathlib import Path

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
first, count, partitions = map(int, sys.argv[1:4])
spark.range(0, 3000, 1, partitions).toDF("line").createTempView("source")

issue = Path("issue.sql").read_text()
rows = spark.sql(
    f"SELECT {issue} AS id, * FROM source",
    args={"partition": first, "partition_count": count},
)
rows.write.csv("rows")
