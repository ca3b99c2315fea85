"""Runs the scripts in one JSON file, and writes their results to another."""

import json
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()


def run(script):
    try:
        for name, value in script["Settings"].items():
            spark.conf.set(name, value)
        for statement in script["Statements"]:
            rows = spark.sql(statement, args=script["Parameters"]).collect()
        return {"Rows": [[str(value) for value in row] for row in rows]}
    except Exception as error:
        return {"Error": str(error)}
    finally:
        for name in script["Settings"]:
            spark.conf.unset(name)


with open(sys.argv[1]) as scripts, open(sys.argv[2], "w") as results:
    json.dump([run(script) for script in json.load(scripts)], results)
