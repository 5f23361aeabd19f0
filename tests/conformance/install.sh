#!/usr/bin/env bash
# Installs the Claude Code that the conformance tests are written against into build/, and prints its path.
set -euo pipefail

version=2.1.358
folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/build/claude-code-$version
program=$folder/node_modules/.bin/claude

if [[ ! -x $program ]]; then
    mkdir -p "$folder"
    npm install --prefix "$folder" --no-audit --no-fund "@anthropic-ai/claude-code@$version" >&2
fi
echo "$program"
