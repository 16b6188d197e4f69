#!/bin/sh
# testlib.sh INPUT OUTPUT ANSWER exits 0 to accept, 1 for a wrong answer, and 3 if the checker fails.
sh "$(dirname "$0")/accepts.sh" "$1" "$3" "$2"
case $? in 0) exit 0 ;; 1) exit 1 ;; *) exit 3 ;; esac
