import unittest

from pantry import read_stock


class StockTest(unittest.TestCase):
    def test_soonest_comes_first(self) -> None:
        stock = read_stock(["name,expires", "rice,2028-05-01", "milk,2027-01-09"])
        self.assertEqual([item.name for item in stock], ["milk", "rice"])
