#!/usr/bin/env bash
# Installs the last commit in both ways that users do, each into a clean environment, and uses it:
# a wheel built from the sdist and repaired by auditwheel, and a git URL. For Linux.
# The sdist and the wheel must hold what git tracks and nothing else.
#
#   tools/check_install.sh PYTHON [FOLDER]     FOLDER keeps the sdist and the wheel
set -euo pipefail
[ $# = 1 ] || [ $# = 2 ] || { echo "usage: $0 PYTHON [FOLDER]" >&2; exit 2; }
python=$1
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
clone=$work/clone

use() { # NAME REQUIREMENT
  "$python" -m venv --upgrade-deps "$work/$1" >/dev/null # old pips refuse an extra with git+file
  "$work/$1/bin/pip" install --quiet "$2"
  "$work/$1/bin/python" -I "$clone/tools/smoke.py"
  "$work/$1/bin/python" -I "$clone/tools/checksum.py"
}

git clone --quiet "$root" "$clone"
# What a working checkout collects. None of it may be shipped.
for stray in .env notes.md showhand.db build/made.cpp docs/draft.txt tests/.hypothesis/example \
  python/showhand/_core.old.so python/showhand/server/static/.DS_Store tools/__pycache__/a.pyc; do
  mkdir -p "$(dirname "$clone/$stray")"
  touch "$clone/$stray"
done

echo "== A wheel from the sdist"
"$python" -m venv "$work/tools"
"$work/tools/bin/pip" install --quiet auditwheel build patchelf
# With no option, this builds the sdist and then the wheel from it.
"$work/tools/bin/python" -m build --outdir "$work/dist" "$clone" >"$work/log" 2>&1 ||
  { cat "$work/log"; exit 1; }
PATH=$work/tools/bin:$PATH auditwheel repair --wheel-dir "$work/repaired" "$work"/dist/*.whl
sdist=$(echo "$work"/dist/*.tar.gz) wheel=$(echo "$work"/repaired/*.whl)
if [ $# = 2 ]; then mkdir -p "$2" && cp "$sdist" "$wheel" "$2"; fi
"$python" "$clone/tools/check_dist.py" "$clone" "$sdist" "$wheel"
use from-wheel "${wheel}[server]"

echo "== A git URL"
use from-git "showhand[server] @ git+file://$clone"
