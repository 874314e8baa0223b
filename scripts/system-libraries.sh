#!/bin/sh
# Installs what pip cannot, if it is missing: Pango, HarfBuzz's subsetter and Python's venv.
set -eu
python=$1

has_library() {
    "$python" -c "import ctypes.util, sys; sys.exit(not ctypes.util.find_library('$1'))" ||
        [ -e "/opt/homebrew/lib/lib$1.dylib" ]
}

missing=""
has_library pangoft2-1.0 || missing="libpango-1.0-0 libpangoft2-1.0-0"
has_library harfbuzz-subset || missing="$missing libharfbuzz-subset0"
"$python" -c "import ensurepip" 2>/dev/null || missing="$missing python3-venv"
[ -n "$missing" ] || exit 0

if command -v apt-get >/dev/null; then
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    echo "sisugen needs these system packages, and will now install them with apt:" $missing
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
elif command -v brew >/dev/null; then
    echo "sisugen needs Pango and HarfBuzz, and will now install them with Homebrew."
    brew install pango harfbuzz
else
    echo "Making PDFs needs Pango and HarfBuzz. Install them with your package manager." >&2
fi
