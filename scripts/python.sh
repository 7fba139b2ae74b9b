# Makes sure that there is a python3 for scripts/run and scripts/test. The rest is in set_up.py.

if ! command -v python3 >/dev/null && command -v apt-get >/dev/null; then
  echo "Installing system packages: python3." >&2
  $([ "$(id -u)" = 0 ] || echo sudo) sh -c 'apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq python3' >/dev/null </dev/null
fi
if ! command -v python3 >/dev/null; then
  echo "This needs Python 3.11 or later as python3. Install it, then try again." >&2
  exit 1
fi
