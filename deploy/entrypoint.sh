#!/bin/sh
# Runs duelbot in a container. After a failed `run` it waits before it exits: Docker restarts a
# container at once, and Discord resets a token that logs in 1000 times in a day.
restart_delay=120

[ "$1" = run ] || exec duelbot "$@"

trap 'stopping=yes; kill "$child"' TERM INT
duelbot "$@" &
child=$!
wait "$child"
status=$?

if [ -n "$stopping" ]; then
    # The signal cut the wait short, and the bot is still finishing its work.
    wait "$child"
    exit
fi
if [ "$status" -ne 0 ]; then
    echo "duelbot failed; waiting $restart_delay seconds before a restart" >&2
    sleep "$restart_delay" &
    child=$!
    wait "$child"
fi
exit "$status"
