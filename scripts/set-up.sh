# Shared by scripts/run and scripts/test. Its messages go to standard error.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv

fail() {
  echo "$1" >&2
  exit 1
}

# Installs those of the named Debian packages that are missing. Other systems get a list.
system_packages() {
  [ "$(uname)" = Linux ] || return 0 # elsewhere the wheels and the system's own voice do
  if ! command -v dpkg-query >/dev/null; then
    local libraries missing=()
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p)
    [[ $libraries == *libportaudio.so* ]] || missing+=(PortAudio)
    [[ $libraries == *libespeak-ng.so* ]] || missing+=("eSpeak NG")
    [[ $* != *pulseaudio* ]] || command -v pulseaudio >/dev/null || missing+=(PulseAudio)
    [ ${#missing[@]} = 0 ] || fail "Install these with your package manager, then try again: ${missing[*]}."
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0
  echo "Installing system packages: ${missing[*]}." >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >/dev/null </dev/null || true # old lists may do
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null </dev/null ||
    fail "That failed. As root, run: apt-get install ${missing[*]}"
}

# Makes .venv hold the versions in locks/NAME.txt. A copy of the lock marks the work as done.
python_packages() {
  local lock=$ROOT/locks/$1.txt
  cmp -s "$lock" "$VENV/$1.lock" && return 0
  if [ ! -x "$VENV/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || system_packages python3 python3-venv
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
      fail "This needs Python 3.11 or newer as python3. Install it, then try again."
    python3 -m venv "$VENV"
  fi
  echo "Installing Python packages. This takes a minute, once." >&2
  local pip=("$VENV/bin/pip" install -qq --no-color --progress-bar off --disable-pip-version-check --no-deps)
  { "${pip[@]}" -r "$lock" && "${pip[@]}" -e "$ROOT"; } >&2 </dev/null ||
    fail "That failed. Check the network, then try again."
  cp "$lock" "$VENV/$1.lock"
  echo "Set-up is done." >&2
}

AUDIO_PACKAGES=(libportaudio2 espeak-ng libasound2-plugins)
