# Read by the other scripts, which need root on Debian, Python 3.11, pip and micromamba.
set -eu
cd "$(dirname "$0")/.."
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Only what is installed may be tried, with no one's saved settings or cache.
unset PYTHONPATH
export MAKE_PRINT_SETTINGS="$scratch/settings.json" MAKE_PRINT_CACHE="$scratch/cache"

install_debian() {
    apt-get update -q
    DEBIAN_FRONTEND=noninteractive apt-get install -y -q -o DPkg::Lock::Timeout=300 "$@"
}

# Builds the wheel, names it $wheel, and installs it in $scratch/venv on this machine's Python.
# Arguments go to pip.
install_wheel() {
    python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" wheel -q --no-deps --wheel-dir "$scratch" "$project"
    wheel=$(echo "$scratch"/make_print-*.whl)
    "$scratch/venv/bin/pip" install -q "$wheel" "$@"
}

# Fails unless the PDFs under two folders have the same drawing operators.
same_drawing() {
    "$scratch/venv/bin/python" "$project/.ci/same_drawing.py" "$1" "$2"
}
