#!/bin/sh
# kattis.sh INPUT ANSWER FEEDBACK_FOLDER < OUTPUT exits 42 to accept, and 43 for a wrong answer.
# Install it under the name run.
output=$(mktemp) || exit 1
trap 'rm -f "$output"' EXIT
cat > "$output"
sh "$(dirname "$0")/accepts.sh" "$1" "$2" "$output" 2> "$3/judgemessage.txt"
case $? in 0) exit 42 ;; 1) exit 43 ;; *) exit 1 ;; esac
