#!/bin/sh
# accepts.sh INPUT ANSWER OUTPUT: whether OUTPUT tiles the board of INPUT, in the form of ANSWER.
# INPUT is k, and then the hole's row and column from 1. Exits 0 if so, 1 if not, and 2 if it cannot tell.
answer=$2 output=$3
read -r k row column <<END
$(tr '\r\n' '  ' < "$1")
END

check() { boardcover check --size "2^$k" --hole "r${row}c$column" "$1"; }

# How many numbers each line has. `boardcover check` alone would take a grid for a list of pieces.
form() { tr -d '\r' < "$1" | awk '/[^0-9 \t-]/ { print "words" } NF { print NF }'; }

# The jury's own answer must pass, or the fault is in the set-up.
check "$answer" > /dev/null || exit 2
if [ "$(form "$output")" != "$(form "$answer")" ]; then
  echo "The output does not have the lines and the numbers that the problem asks for." >&2
  exit 1
fi
check "$output" >&2 || exit 1
