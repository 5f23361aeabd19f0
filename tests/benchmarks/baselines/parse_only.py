"""The baselines of TeamBenchmark: parse the files under a folder, and do nothing with them.

usage: parse_only.py agents|transcripts FOLDER
"""
import importlib
import json
import sys
from pathlib import Path


def parse_agents(folder: Path) -> None:
    yaml = importlib.import_module("yaml")  # Here, so that the other baseline does not pay for it.

    for path in folder.rglob("*.md"):
        try:
            yaml.load(path.read_text("utf-8").split("---", 2)[1], Loader=yaml.CSafeLoader)
        except (IndexError, yaml.YAMLError):
            pass


def parse_transcripts(folder: Path) -> None:
    for path in folder.rglob("*.jsonl"):
        with path.open("rb") as lines:
            for line in lines:
                json.loads(line)


if __name__ == "__main__":
    {"agents": parse_agents, "transcripts": parse_transcripts}[sys.argv[1]](Path(sys.argv[2]))
