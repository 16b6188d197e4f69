#!/bin/sh
# hustoj.sh INPUT ANSWER OUTPUT exits 0 to accept. Install it under the name spj.
exec sh "$(dirname "$0")/accepts.sh" "$1" "$2" "$3"
