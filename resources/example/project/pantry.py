"""Lists a kitchen's stock, soonest to expire first."""
import csv
import sys
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Item(NamedTuple):
    expires: date
    name: str


def read_stock(lines: Iterable[str]) -> list[Item]:
    return sorted(Item(date.fromisoformat(row["expires"]), row["name"]) for row in csv.DictReader(lines))


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8-sig", newline="") as stock:
        for item in read_stock(stock):
            print(item.expires, item.name)
